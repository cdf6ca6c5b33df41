# Everything that checks or measures Boxcars beyond `make test`.

# Debian's own Python, which is the one that sees Debian's packages.
PYTHON ?= /usr/bin/python3
FUZZ_SECONDS ?= 300
FUZZERS := notation counts files lessons
C_FILES = $(sort $(shell find src include tests tools docs -name '*.[ch]'))
SCRIPTS := .ci/run $(wildcard tools/*.sh) tools/completions/boxcars.bash
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all
TIDY_TARGETS = $(addprefix tidy/,$(filter %.c,$(C_FILES)))

.PHONY: sanitize stress races lint structure format stored-screens screenshots bench quality fuzz

sanitize: ## run the tests under the address and undefined-behaviour sanitizers
	$(MAKE) test BUILD=$(BUILD)/sanitize CFLAGS='$(CFLAGS) $(SANITIZE)'

stress: ## press 100,000 random keys under the sanitizers
	BOXCARS_KEYS=100000 CK_RUN_CASE=terminal_test $(MAKE) sanitize

races: ## run the tests that use threads under ThreadSanitizer
	for file in agreement_test screens_test busy_test crowding_test terminal_test \
		what_if_test what_if_keys_test changing_test steps_test steps_screens_test \
		own_files_test games_test; do \
		CK_RUN_CASE=$$file $(MAKE) test BUILD=$(BUILD)/races CFLAGS='-O1 -g -fsanitize=thread' \
			|| exit; \
	done

lint: structure ## run the linters
	clang-format --dry-run --Werror $(C_FILES)
	@$(MAKE) --no-print-directory $(TIDY_TARGETS)
	shellcheck $(SCRIPTS)
	mandoc -Tlint docs/boxcars.1
	flake8 tools
	mypy --strict --ignore-missing-imports --cache-dir=$(BUILD)/mypy tools

tidy/%:
	@clang-tidy --quiet $* -- $(BASE_FLAGS) -Itests -fno-caret-diagnostics \
		$$($(PKG_CONFIG) --cflags-only-I $(PACKAGES))

structure: $(OBJECTS) $(BUILD)/src/main.o
	$(PYTHON) -B tools/structure.py $(BUILD)

format: ## lay out the C code in the house style
	clang-format -i $(C_FILES)

stored-screens: ## write the screens that the tests compare with again
	rm -rf tests/tui/stored && mkdir tests/tui/stored
	BOXCARS_REWRITE=1 CK_RUN_CASE=stored_screens_test $(MAKE) test

screenshots: $(PROGRAM) ## make the pictures again
	@tools/setup.sh screenshots
	$(PYTHON) -B tools/screenshots.py $(PROGRAM) screenshots

$(BUILD)/rand-loop: $(BUILD)/tools/rand_loop.o
	@$(LINK) $^ -o $@

bench: $(PROGRAM) $(BUILD)/rand-loop ## time Boxcars beside the alternatives
	@tools/setup.sh bench
	$(PYTHON) -B tools/bench.py $^ $(BENCH_PARTS)

$(BUILD)/stream: $(BUILD)/tools/stream.o $(LIBRARY)
	@$(LINK) $^ $(LIBRARIES) -o $@

quality: $(BUILD)/stream ## feed the dice to dieharder; takes about an hour
	@tools/setup.sh quality
	$< | dieharder -g 200 -a

-include $(wildcard $(BUILD)/tests/fuzz/*.d)

$(BUILD)/fuzz-%: $(BUILD)/tests/fuzz/%.o $(LIBRARY)
	@$(LINK) -fsanitize=fuzzer $^ $(LIBRARIES) -o $@

run-fuzz-%: $(BUILD)/fuzz-%
	@mkdir -p $(BUILD)/corpus/$*
	$< -max_total_time=$(FUZZ_SECONDS) -max_len=400 -timeout=25 -dict=tests/fuzz/words.dict \
		-artifact_prefix=$(BUILD)/$*- -verbosity=0 -print_final_stats=1 $(BUILD)/corpus/$* rules lessons \
		$(wildcard tests/fuzz/$*_seeds)

fuzz: ## run libFuzzer on each parser for five minutes
	@tools/setup.sh fuzz
	$(MAKE) $(FUZZERS:%=run-fuzz-%) BUILD=$(BUILD)/fuzz CC=clang \
		CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link'

.PRECIOUS: $(BUILD)/fuzz-% $(BUILD)/%.o
