VERSION = 1.0.0

PREFIX ?= /usr/local
CFLAGS ?= -O2 -g
BUILD ?= build

# What the source needs, whatever CFLAGS and CPPFLAGS a packager gives.
WG_CPPFLAGS = -Ilib -D_GNU_SOURCE -DWG_VERSION='"$(VERSION)"'
WG_CFLAGS = -std=gnu11 -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion \
	-Wno-sign-conversion -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings \
	-Wcast-qual -Wvla -Wundef
# Loading each of these as a shared library would add a tenth to the time of a look-up.
UTF8PROC ?= -l:libutf8proc.a
WORKBOOKS ?= -l:libminizip.a -l:libz.a -l:libexpat.a
WG_LIBS = -Wl,--as-needed -ljansson -lgmp -lcsv -ledit $(UTF8PROC) $(WORKBOOKS) -lm -pthread
COMPILE = $(CC) $(WG_CPPFLAGS) $(CPPFLAGS) $(WG_CFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS)

TOOLS = $(notdir $(wildcard cmd/wg-*))
LIB_SOURCES = $(sort $(wildcard lib/*/*.c lib/*/*/*.c lib/*/*/*/*.c))
SOURCES = $(LIB_SOURCES) $(sort $(wildcard cmd/*/*.c))
objects = $(patsubst %.c,$(BUILD)/%.o,$(sort $(1)))

.PHONY: all demo install uninstall dist clean
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:

all: $(TOOLS:%=$(BUILD)/bin/%)

$(BUILD)/bin/%: $$(call objects,$$(wildcard cmd/$$*/*.c)) $(BUILD)/libwg.a
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ $(WG_LIBS) $(LDLIBS)

$(BUILD)/libwg.a: $(call objects,$(LIB_SOURCES)) $(BUILD)/embedded.o
	rm -f $@
	$(AR) qcs $@ $^

$(BUILD)/%.o: %.c Makefile | $(BUILD)/headers-found
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

$(BUILD)/embedded.o: lib/table/embed.sh $(wildcard share/tables/* share/tables/*/* share/rulings/* share/boards/* share/maps/*) \
		| $(BUILD)/headers-found
	sh lib/table/embed.sh > $(BUILD)/embedded.c
	$(COMPILE) -c -o $@ $(BUILD)/embedded.c

# With `make -j deps test`, the packages must be there before anything is compiled.
$(BUILD)/headers-found: tests/packages.sh | $(filter deps,$(MAKECMDGOALS))
	@CC='$(CC) $(CPPFLAGS)' sh tests/packages.sh check
	@mkdir -p $(@D) && touch $@

-include $(SOURCES:%.c=$(BUILD)/%.d)

# Someone who is trying wg out has no use for the compiler's lines.
ifneq ($(filter demo,$(MAKECMDGOALS)),)
.SILENT:
endif

demo: all
	@PATH="$(abspath $(BUILD))/bin:$$PATH"; \
	wg-scenario --year 1863 --size corps --seed saturday --pack "$(BUILD)/demo" | \
		wg-show briefing --columns 80 && \
	echo && echo "The pages to print are in $(BUILD)/demo"

ROOT = $(DESTDIR)$(PREFIX)
MANUALS = $(wildcard man/*.[157])
EXAMPLES = $(wildcard share/examples/*)

install: all
	install -d "$(ROOT)/bin" "$(ROOT)/share/wg/examples" "$(ROOT)/share/zsh/site-functions" \
		"$(ROOT)/share/bash-completion/completions"
	install -m 755 $(TOOLS:%=$(BUILD)/bin/%) "$(ROOT)/bin"
	install -m 644 $(filter-out %.sh,$(EXAMPLES)) "$(ROOT)/share/wg/examples"
	install -m 755 $(filter %.sh,$(EXAMPLES)) "$(ROOT)/share/wg/examples"
	for section in 1 5 7; do \
		install -d "$(ROOT)/share/man/man$$section" && \
		install -m 644 man/*.$$section "$(ROOT)/share/man/man$$section" || exit; \
	done
	for tool in $(TOOLS); do \
		install -m 644 share/completions/wg.bash \
			"$(ROOT)/share/bash-completion/completions/$$tool" || exit; \
	done
	install -m 644 share/completions/wg.zsh "$(ROOT)/share/zsh/site-functions/_wg-tools"

uninstall:
	for tool in $(TOOLS); do \
		rm -f "$(ROOT)/bin/$$tool" "$(ROOT)/share/bash-completion/completions/$$tool"; \
	done
	for page in $(notdir $(MANUALS)); do rm -f "$(ROOT)/share/man/man$${page##*.}/$$page"; done
	for file in $(notdir $(EXAMPLES)); do rm -f "$(ROOT)/share/wg/examples/$$file"; done
	rm -f "$(ROOT)/share/zsh/site-functions/_wg-tools"
	rmdir "$(ROOT)/share/wg/examples" "$(ROOT)/share/wg" 2>/dev/null || true

dist:
	tar --sort=name --owner=0 --group=0 --transform 's,^,wg-$(VERSION)/,S' -czf wg-$(VERSION).tar.gz \
		.ci .clang-format .clang-tidy Makefile README.md cmd lib man share tests

clean:
	rm -rf $(BUILD) wg-$(VERSION).tar.gz

include tests/checks.mk
