#!/bin/sh
# Takes Prussia from peace in 1805, through mobilization, to the start of 1807.
# Usage: campaign.sh [GAME]    GAME is made new, and is prussia.jsonl unless given.
set -eu

game=${1:-prussia.jsonl}

campaign() {
	wg-campaign "$@" -g "$game"
}

# One industrial centre takes 10% off every price.
wg-campaign found Prussia --population 9000000 --date 1805 --treasury 120 --income 40 --industry 1 |
	wg-game new -g "$game"

# 1805, at peace: an army in its barracks, a guard, and a fortress that takes two years to build.
campaign raise field-army --name "Army of the Elbe" --commander Brunswick --garrison
campaign raise infantry-brigade --name Guard --class elite --garrison
campaign raise fortress --name Kolberg
campaign advance --years 1

# June 1806: war. Mobilizing takes a season, and covers the year's upkeep.
campaign advance --months 5
campaign declare war
campaign order "Army of the Elbe" mobilize
campaign order Guard mobilize
campaign advance --months 3

# September: the guard takes rifles and joins the army, and the levée halves the price of volunteers.
campaign order Guard rifles
campaign order Guard attach "Army of the Elbe"
campaign declare levee
campaign raise expeditionary-army --name "Silesian Volunteers" --class volunteer --commander Goetzen
campaign advance --months 4

# January 1807: the books, the order of battle, and the bill for the year ahead.
campaign audit
campaign ledger
wg-show -g "$game"
campaign advance --dry-run
