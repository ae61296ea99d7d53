/* Builds the records of one side's force from a plan. */
#pragma once

#include "cli/verb.h"
#include "rules/fire_fury/strength.h"

struct plan {
	struct unit_kind muster;
	enum echelon size;
	int brigades;	      /* of the main arm; 0 for a full formation of that size */
	int cavalry_brigades; /* added to it */
	int batteries[ECHELON_BRIGADE +
		      1]; /* attached at each echelon; an army's are the reserve */
	int reserve_batteries;
	bool lists_regiments;
	int vary_percent;
	const char *id_prefix;
};

/* Sets the size and the brigades so that all the men come as near as they can to a number. */
void plan_for_men(struct call *call, struct plan *plan, int men);
void muster_force(struct call *call, const struct plan *plan);
