VERSION = 1.0.0

PREFIX ?= /usr/local
prefix ?= $(PREFIX)
bindir ?= $(prefix)/bin
datadir ?= $(prefix)/share
mandir ?= $(datadir)/man
docdir ?= $(datadir)/doc/wg
INSTALL_PROGRAM ?= install -m 755
CFLAGS ?= -O2 -g
BUILD ?= build
LINKED ?= $(BUILD)/bin

# What the source needs, whatever CFLAGS and CPPFLAGS a packager gives.
WG_CPPFLAGS = -Ilib -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64 -DWG_VERSION='"$(VERSION)"'
WG_CFLAGS = -std=gnu11 -ffp-contract=off -fno-math-errno -ffunction-sections -fdata-sections \
	-Wall -Wextra -Wpedantic -Wshadow -Wconversion \
	-Wno-sign-conversion -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings \
	-Wcast-qual -Wvla -Wundef
# Loading each of these as a shared library would add a tenth to the time of a look-up.
STATIC ?= jansson gmp csv utf8proc minizip z expat cmark resolv
LIBRARIES = jansson gmp csv edit utf8proc minizip z expat cmark event_extra event_core qrcodegen resolv m
WG_LIBS = -Wl,--as-needed,--gc-sections -pthread \
	$(foreach name,$(LIBRARIES),$(if $(filter $(name),$(STATIC)),-l:lib$(name).a,-l$(name)))
COMPILE = $(CC) $(WG_CPPFLAGS) $(CPPFLAGS) $(WG_CFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS)

TOOLS = $(notdir $(wildcard cmd/wg-*))
LIB_SOURCES = $(sort $(wildcard lib/*/*.c lib/*/*/*.c lib/*/*/*/*.c))
SOURCES = $(LIB_SOURCES) $(sort $(wildcard cmd/*/*.c))
objects = $(patsubst %.c,$(BUILD)/%.o,$(sort $(1)))

.PHONY: all demo pictures install install-strip uninstall deb dist clean distclean
# Trying make's own rules on every header took most of the time of a build with nothing to do.
MAKEFLAGS += --no-builtin-rules
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:

all: $(TOOLS:%=$(LINKED)/%)

$(LINKED)/%: $$(call objects,$$(wildcard cmd/$$*/*.c)) $(BUILD)/libwg.a
	@mkdir -p $(@D)
	$(LINK) -o $@ $^ $(WG_LIBS) $(LDLIBS)

$(BUILD)/libwg.a: $(call objects,$(LIB_SOURCES)) $(BUILD)/embedded.o
	rm -f $@
	$(AR) qcs $@ $^

$(BUILD)/%.o: %.c Makefile | $(BUILD)/headers-found
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

$(BUILD)/embedded.o: lib/base/embed.sh $(wildcard share/tables/* share/tables/*/* share/rulings/* share/boards/* share/periods/* share/pages/* share/maps/* share/seat/*) \
		| $(BUILD)/headers-found
	sh lib/base/embed.sh > $(BUILD)/embedded.c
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
	wg-scenario --year 1863 --size corps --pack "$(BUILD)/demo" | \
		wg-show briefing --columns 80 && \
	echo && echo "The pages to print are in $(BUILD)/demo"

# The README's.
pictures: all
	PATH="$(abspath $(BUILD))/bin:$$PATH" sh share/pictures/draw.sh share/pictures
	PATH="$(abspath $(BUILD))/bin:$$PATH" WG_SCREENSHOTS=share/pictures /usr/bin/python3 -B tests/browser/picture.py

BIN = $(DESTDIR)$(bindir)
DATA = $(DESTDIR)$(datadir)
MAN = $(DESTDIR)$(mandir)
DOC = $(DESTDIR)$(docdir)
MANUALS = $(wildcard man/*.[157])
EXAMPLES = $(wildcard share/examples/*.*)
RULEBOOKS = $(patsubst share/examples/%/,%,$(sort $(dir $(wildcard share/examples/*/*))))
BASH_COMPLETION = $(DATA)/bash-completion/completions
FISH_COMPLETION = $(DATA)/fish/vendor_completions.d
ZSH_COMPLETION = $(DATA)/zsh/site-functions

install: all
	install -d "$(BIN)" "$(DOC)" "$(DATA)/wg/examples" "$(BASH_COMPLETION)" "$(FISH_COMPLETION)" "$(ZSH_COMPLETION)"
	$(INSTALL_PROGRAM) $(TOOLS:%=$(LINKED)/%) "$(BIN)"
	install -m 644 $(filter-out %.sh,$(EXAMPLES)) "$(DATA)/wg/examples"
	install -m 755 $(filter %.sh,$(EXAMPLES)) "$(DATA)/wg/examples"
	for book in $(RULEBOOKS); do \
		install -D -m 644 -t "$(DATA)/wg/examples/$$book" share/examples/$$book/* || exit; \
	done
	install -m 644 share/doc/CHANGELOG.md "$(DOC)"
	for section in 1 5 7; do \
		install -d "$(MAN)/man$$section" && install -m 644 man/*.$$section "$(MAN)/man$$section" || exit; \
	done
	for tool in $(TOOLS); do \
		install -m 644 share/completions/wg.bash "$(BASH_COMPLETION)/$$tool" && \
		install -m 644 share/completions/wg.fish "$(FISH_COMPLETION)/$$tool.fish" || exit; \
	done
	install -m 644 share/completions/wg.zsh "$(ZSH_COMPLETION)/_wg-tools"

install-strip:
	$(MAKE) INSTALL_PROGRAM='$(INSTALL_PROGRAM) -s' install

uninstall:
	for tool in $(TOOLS); do \
		rm -f "$(BIN)/$$tool" "$(BASH_COMPLETION)/$$tool" "$(FISH_COMPLETION)/$$tool.fish"; \
	done
	for page in $(notdir $(MANUALS)); do rm -f "$(MAN)/man$${page##*.}/$$page"; done
	for file in $(patsubst share/examples/%,%,$(EXAMPLES) $(wildcard share/examples/*/*)); do \
		rm -f "$(DATA)/wg/examples/$$file"; \
	done
	rm -f "$(ZSH_COMPLETION)/_wg-tools" "$(DOC)/CHANGELOG.md"
	rmdir $(RULEBOOKS:%="$(DATA)/wg/examples/%") "$(DOC)" "$(DATA)/wg/examples" "$(DATA)/wg" 2>/dev/null || true

PACKAGE = $(abspath $(BUILD))/deb/debian/wg

# The package links every library dynamically, so that Debian's security fixes reach it.
deb:
	rm -rf $(BUILD)/deb
	$(MAKE) install-strip STATIC= LINKED=$(BUILD)/deb/bin LDFLAGS='$(LDFLAGS) -Wl,-z,relro,-z,now' \
		DESTDIR="$(PACKAGE)" prefix=/usr \
		ZSH_COMPLETION="$(PACKAGE)/usr/share/zsh/vendor-completions"
	sh share/debian/pack.sh "$(PACKAGE)" $(VERSION)

dist:
	tar --sort=name --owner=0 --group=0 --transform 's,^,wg-$(VERSION)/,S' -czf wg-$(VERSION).tar.gz \
		.ci .clang-format .clang-tidy .eslintrc.json Makefile README.md cmd lib man share tests

clean:
	rm -rf $(BUILD)

distclean: clean
	rm -f wg-$(VERSION).tar.gz wg_$(VERSION)_*.deb

include tests/checks.mk
