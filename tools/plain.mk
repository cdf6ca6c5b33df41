# `make plain` refuses three kinds of clever expression, which tools/plain.query describes.
# `make plain FILES='src/main.c src/cli/*.c'` checks only those.

PLAIN_EXAMPLES := tools/plain_examples.c
PLAIN_FILES = $(or $(FILES),$(filter-out $(PLAIN_EXAMPLES),$(filter %.c,$(C_FILES))))
PLAIN = tools/plain.sh $(BASE_FLAGS) -Itests $$($(PKG_CONFIG) --cflags-only-I $(PACKAGES))

.PHONY: plain plain-examples

lint: plain

plain: plain-examples ## look for nested ?: and for truth values used as numbers
	@found=$$(echo $(PLAIN_FILES) | $(PLAIN)) && [ -z "$$found" ] || { echo "$$found"; exit 1; }

plain-examples:
	@found=$$(echo $(PLAIN_EXAMPLES) | $(PLAIN) | cut -d: -f2); \
	marked=$$(grep -n '/\* refused \*/' $(PLAIN_EXAMPLES) | cut -d: -f1); \
	[ "$$found" = "$$marked" ] || { \
		echo "$(PLAIN_EXAMPLES): expected lines" $$marked "but found" $$found; exit 1; }
