/* The line of battle: fire, losses, and filling the gaps. */
#pragma once

#include "rules/campaign/battle.h"

/* Puts every unit back at its post, unhurt. */
void form_line(struct host *host);
/* Each unit fires at the one opposite, and the longer line doubles up. Returns the hits. */
int volley(struct play *play, struct host *host, struct host *enemy);
/* Takes out destroyed units, and brings up the reserve. Returns how many were destroyed. */
int close_ranks(struct host *host);
/* The whole unit is lost, and does not regroup. */
void lose_unit(struct host *host, struct fighter *unit);
bool has_lost(const struct host *host, int percent);
/* A morale check, at so much more or less than the army's level. */
bool keeps_nerve(struct play *play, const struct host *host, int change, const char *occasion);
