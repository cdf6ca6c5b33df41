# Installing and packaging.

NAME := boxcars-$(VERSION)
SHIPPED := Makefile README.md CHANGELOG.md .ci .clang-format .clang-tidy .flake8 docs include \
	games lessons rules screenshots src tests tools
TARGET = $(DESTDIR)$(PREFIX)
# A package must name somebody. No mail reaches this address.
MAINTAINER ?= The Boxcars maintainers <nobody@example.org>

# Each is source:destination.
INSTALLED = docs/boxcars.1:share/man/man1/boxcars.1 \
	tools/completions/boxcars.bash:share/bash-completion/completions/boxcars \
	tools/completions/_boxcars:$(ZSH_FOLDER)/_boxcars
ZSH_FOLDER ?= share/zsh/site-functions

.PHONY: install uninstall dist deb

install: $(PROGRAM) ## install under PREFIX, within DESTDIR
	mkdir -p "$(TARGET)/bin"
	install -m 755 $(PROGRAM) "$(TARGET)/bin/boxcars"
	@for pair in $(INSTALLED); do \
		target="$(TARGET)/$${pair#*:}"; \
		mkdir -p "$${target%/*}" && install -m 644 "$${pair%:*}" "$$target" || exit; \
	done

uninstall: ## remove what install put there
	rm -f "$(TARGET)/bin/boxcars"
	@for pair in $(INSTALLED); do rm -f "$(TARGET)/$${pair#*:}"; done

# Only options that GNU, BSD and BusyBox share. COPYFILE_DISABLE keeps out macOS's own records.
dist: ## make a source tarball in build/
	rm -rf $(BUILD)/$(NAME) && mkdir -p $(BUILD)/$(NAME)
	cp -Rp $(SHIPPED) $(BUILD)/$(NAME)
	cd $(BUILD) && COPYFILE_DISABLE=1 tar -czf $(NAME).tar.gz --numeric-owner \
		$$(find $(NAME) -type f ! -name '*.pyc' | LC_ALL=C sort)
	rm -rf $(BUILD)/$(NAME)

deb: $(PROGRAM) ## make a Debian package in build/
	@tools/setup.sh deb
	rm -rf $(BUILD)/deb
	umask 022 && $(MAKE) install DESTDIR=$(BUILD)/deb/root PREFIX=/usr \
		ZSH_FOLDER=share/zsh/vendor-completions
	tools/deb.sh $(BUILD)/deb $(VERSION) "$(MAINTAINER)"
