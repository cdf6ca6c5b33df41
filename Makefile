# `make` builds build/boxcars. `make help` lists the rest.

VERSION := 2.0.0
BUILD ?= build
PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config

# Homebrew's folders are not searched unasked, and macOS keeps iconv out of its C library.
ifeq ($(shell uname),Darwin)
BREW := $(shell brew --prefix)
export PKG_CONFIG_PATH := $(BREW)/opt/ncurses/lib/pkgconfig:$(PKG_CONFIG_PATH)
override CPPFLAGS += -I$(BREW)/include
override LDLIBS += -liconv
override LDFLAGS += -L$(BREW)/lib
endif

ifndef IS_SECOND_MAKE

# The make that you start takes its goals in order, and hands each to a second make that uses every
# core. Old versions of make cannot turn on -j for themselves.
GOALS := $(or $(MAKECMDGOALS),all)
WORK_GOALS := $(filter-out setup,$(GOALS))
CORES := $(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
# One job more than there are cores fills the time that tests spend waiting for a screen.
JOBS = $(if $(filter -j% --jobserver%,$(MAKEFLAGS)),,-j$(shell echo $$(($(CORES) + 1))))
SETUP_JOBS := build $(if $(filter-out all run install deb,$(or $(WORK_GOALS),test)),test)

.NOTPARALLEL:
.PHONY: $(GOALS)

$(sort $(WORK_GOALS)):
	@$(MAKE) --no-print-directory $(JOBS) IS_SECOND_MAKE=yes $@

setup: ## install what is missing for the goals after it; alone, to build and test
	@CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' tools/setup.sh $(SETUP_JOBS)

else

PROGRAM := $(BUILD)/boxcars
LIBRARY := $(BUILD)/libboxcars.a
SOURCES := $(sort $(wildcard src/*/*.c src/*/*/*.c src/*/*/*/*.c))
TEST_SOURCES := $(filter-out tests/fuzz/% tests/held/%,$(sort $(wildcard tests/*.c tests/*/*.c)))
RULES := $(sort $(wildcard rules/*.txt))
# In the order of their numbers, which scripts may use.
LESSONS := $(patsubst %,lessons/%.txt,why-7 long-run due science-fair circle bad-computer \
	horse-race fair-game two-counters averages birthdays bag venn half-life)
# In the order of their menu, with the most inviting first.
GAMES := $(patsubst %,games/%.txt,monty-hall birthdays yahtzee craps heads-streak pig risk \
	every-face chuck-a-luck ruin decay two-sixes attack de-mere-1 de-mere-2 galileo)
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/rules.o $(BUILD)/lessons.o $(BUILD)/games.o
TEST_OBJECTS := $(TEST_SOURCES:%.c=$(BUILD)/%.o)

# pkg-config runs inside the recipes, so that a goal such as `clean` works without the libraries.
PACKAGES := ncursesw gmp gsl jansson
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow
# Linux shows POSIX only if asked. macOS hides flock and SIGWINCH if asked with _XOPEN_SOURCE.
FEATURES := -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64 -DNCURSES_WIDECHAR=1
# Every processor must round alike: no fused multiply-add, and none of the old x87's extra digits.
MACHINE := $(shell $(CC) -dumpmachine 2>/dev/null || uname -m)
ROUNDING := -ffp-contract=off $(if $(filter i386% i586% i686%,$(MACHINE)),-msse2 -mfpmath=sse)
BASE_FLAGS := -std=c11 -pthread $(ROUNDING) -Iinclude $(FEATURES) -DBOXCARS_VERSION='"$(VERSION)"'
COMPILE = $(CC) $(BASE_FLAGS) $(WARNINGS) $$($(PKG_CONFIG) --cflags-only-I $(PACKAGES)) \
	$(CPPFLAGS) $(CFLAGS)
LINK = $(CC) -pthread $(CFLAGS) $(LDFLAGS)
LIBRARIES = $$($(PKG_CONFIG) --libs $(PACKAGES)) -lcsv -lunistring -lm $(LDLIBS)

.PHONY: all run clean help
.DELETE_ON_ERROR:

all: $(PROGRAM) ## build the program

run: $(PROGRAM) ## start it
	@$(PROGRAM)

$(BUILD)/%.o: %.c Makefile
	@mkdir -p $(@D)
	@echo "compile $<"
	@$(COMPILE) $(if $(filter tests/%,$<),-Itests) -MMD -MP -c $< -o $@

# Rules, lessons and games are compiled in as text. A folder itself notices a file that is removed.
$(BUILD)/rules.o: TYPE := built_in_rules_type
$(BUILD)/rules.o: rules $(RULES) include/boxcars/engine/settings/built_in_rules.h
$(BUILD)/lessons.o $(BUILD)/games.o: TYPE := built_in_lesson_type
$(BUILD)/lessons.o: $(LESSONS) include/boxcars/lessons/lesson_shelf.h
$(BUILD)/games.o: $(GAMES) include/boxcars/lessons/lesson_shelf.h
$(BUILD)/rules.o $(BUILD)/lessons.o $(BUILD)/games.o: $(BUILD)/%.o: Makefile
	@mkdir -p $(@D)
	@echo "compile $*/"
	@{ echo '#include "$(patsubst include/%,%,$(filter %.h,$^))"'; \
		echo 'const $(TYPE) built_in_$*[] = {'; \
		for file in $(filter %.txt,$^); do \
			echo "{\"$$(basename "$$file" .txt)\","; \
			sed 's/[\\"?]/\\&/g; s/.*/"&\\n"/' "$$file"; \
			echo '},'; \
		done; \
		echo '{0}};'; } | $(COMPILE) -x c -c - -o $@

$(LIBRARY): $(OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(PROGRAM): $(BUILD)/src/main.o $(LIBRARY)
	@echo "link $@"
	@$(LINK) $^ $(LIBRARIES) -o $@

$(BUILD)/run-tests: $(TEST_OBJECTS) $(LIBRARY)
	@echo "link $@"
	@$(LINK) $^ $$($(PKG_CONFIG) --libs check vterm) $(LIBRARIES) -o $@

clean: ## remove everything that was built
	rm -rf $(BUILD)

help:
	@awk -F ':.*## ' 'NF == 2 && /^[a-z-]+:/ {printf "%-16s%s\n", $$1, $$2}' $(MAKEFILE_LIST)

-include $(wildcard tools/*.mk) $(OBJECTS:.o=.d) $(TEST_OBJECTS:.o=.d) $(BUILD)/src/main.d

endif
