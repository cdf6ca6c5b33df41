# Installing and packaging.

NAME := boxcars-$(VERSION)
SHIPPED := Makefile README.md .ci .clang-format .clang-tidy .flake8 docs include lessons rules \
	screenshots src tests tools
TARGET = $(DESTDIR)$(PREFIX)
MAINTAINER ?= The Boxcars maintainers <root@localhost>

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

dist: ## make a source tarball in build/
	@mkdir -p $(BUILD)
	tar --create --gzip --file $(BUILD)/$(NAME).tar.gz --sort=name --owner=0 --group=0 \
		--exclude=__pycache__ --transform 's,^,$(NAME)/,' $(SHIPPED)

# dpkg-shlibdeps works out the dependencies from the program itself.
deb: $(PROGRAM) ## make a Debian package in build/
	@tools/setup.sh deb
	rm -rf $(BUILD)/deb
	umask 022 && $(MAKE) install DESTDIR=$(BUILD)/deb/root PREFIX=/usr \
		ZSH_FOLDER=share/zsh/vendor-completions
	cd $(BUILD)/deb && umask 022 && mkdir debian root/DEBIAN && touch debian/control && \
	strip root/usr/bin/boxcars && gzip -9n root/usr/share/man/man1/boxcars.1 && \
	depends=$$(dpkg-shlibdeps -O root/usr/bin/boxcars) && \
	printf '%s\n' 'Package: boxcars' 'Version: $(VERSION)' 'Section: education' \
		'Priority: optional' "Architecture: $$(dpkg --print-architecture)" \
		'Maintainer: $(MAINTAINER)' "Depends: $${depends#*=}" \
		'Description: dice laboratory for the terminal' \
		' Rolls dice, and shows the exact odds beside what really came up.' >root/DEBIAN/control
	dpkg-deb --root-owner-group --build $(BUILD)/deb/root $(BUILD)
