#include "rules/forces.h"

const char *const side_aliases[] = {
	"us",		"union",       "usa",	  "union",	 "u.s.",     "union",
	"u.s.a.",	"union",       "federal", "union",	 "federals", "union",
	"cs",		"confederate", "csa",	  "confederate", "c.s.",     "confederate",
	"c.s.a.",	"confederate", "rebel",	  "confederate", "rebels",   "confederate",
	"confederates", "confederate", "confed",  "confederate", "confed.",  "confederate",
	"confederacy",	"confederate", NULL
};
const struct names sides = { LIST("union", "confederate"), side_aliases };

const struct names theaters = { LIST("east", "west"), LIST("eastern", "east", "western", "west") };

const struct names arms = {
	LIST("infantry", "cavalry", "artillery"),
	LIST("inf", "infantry", "inf.", "infantry", "foot", "infantry", "cav", "cavalry", "cav.",
	     "cavalry", "horse", "cavalry", "art", "artillery", "art.", "artillery", "arty",
	     "artillery", "arty.", "artillery", "guns", "artillery", "horse-artillery",
	     "artillery"),
};

const struct names echelons = {
	LIST("army", "corps", "division", "brigade", "regiment", "battalion", "battery", "squadron",
	     "company"),
	LIST("div", "division", "bde", "brigade", "regt", "regiment", "bn", "battalion", "bty",
	     "battery", "troop", "company"),
};
