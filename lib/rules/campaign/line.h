/* The line of battle: fire, losses, and filling the gaps. */
#pragma once

#include "rules/campaign/battle.h"

enum firing { FIRE_ALL, FIRE_EARLY, FIRE_LATE };

/* Puts every unit back at its post, unhurt. */
void line_form(struct battle_army *army);
/* Each unit fires at the one opposite, and the longer line doubles up. Returns the hits. */
int line_volley(struct play *play, struct battle_army *army, struct battle_army *enemy,
		enum firing firing);
/* Takes out destroyed units, and brings up the reserve. Returns how many were destroyed. */
int line_close_ranks(struct battle_army *army);
/* The whole unit is lost, and does not regroup. */
void army_lose_unit(struct battle_army *army, struct fighter *unit);
/* Impregnable works stay where they are, and out of whatever now befalls the army. */
void army_leave_works(struct battle_army *army);
/* Whether impregnable works have taken all that an assault can do, and nothing else is at stake. */
bool army_has_weathered(const struct battle_army *army);
bool army_has_lost(const struct battle_army *army, int percent);
/* A morale check, at so much more or less than the army's level. */
bool army_passes_morale(struct play *play, const struct battle_army *army, int change,
			const char *occasion);
