#pragma once

#include "cli/verb.h"

#define NEW_GAME "wg-oob generate --side both --year 1863 | wg-game new -g game.jsonl --force\n"

extern const struct verb new_verb, set_verb, next_verb, undo_verb, log_verb;
