#!/bin/sh
# The American Civil War as it stood in July 1861, ready for the first orders.
# The figures are chosen for a good game, and are only roughly those of history.
# Usage: 1861.sh [--play NATION] [GAME [SEED]]
# GAME is made new, and is 1861.jsonl unless given. With --play, the computer plays the other nation.
# Give no SEED for a game with players, as whoever guesses it can foretell every battle.
set -eu

player=
if [ "${1-}" = --play ]; then
	player=$2
	shift 2
fi
game=${1:-1861.jsonl}

# force NATION ITEM NAME PLACE [OPTION...]
force() {
	nation=$1 item=$2 name=$3 place=$4
	shift 4
	wg-campaign raise "$item" -g "$game" --nation "$nation" --name "$name" --at "$place" --ready "$@"
}

{
	wg-campaign found Union --population 22000000 --treasury 260 --income 110 --industry 3 --tech 4 \
		--map america --model historical --date 1861-07 \
		--cities 'Washington,Philadelphia,New York,Boston,Portland,Albany,Harrisburg,Buffalo,Pittsburgh' \
		--cities 'Cleveland,Columbus,Cincinnati,Detroit,Indianapolis,Louisville,Paducah,Chicago' \
		--cities 'Milwaukee,St. Paul,St. Louis,Kansas City,Omaha,San Francisco' |
		wg-game new -g "$game" --title 'The American Civil War' ${2:+--seed "$2"}
	wg-campaign found Confederacy -g "$game" --population 9000000 --treasury 240 --income 60 --industry 1 --tech 4 \
		--cities 'Richmond,Norfolk,Lynchburg,Raleigh,Wilmington,Charlotte,Columbia,Charleston,Savannah' \
		--cities 'Macon,Atlanta,Tallahassee,Montgomery,Mobile,Knoxville,Chattanooga,Nashville,Memphis' \
		--cities 'Tupelo,Vicksburg,Baton Rouge,New Orleans,Little Rock,Shreveport,Galveston,San Antonio'

	force Union field-army 'Army of the Potomac' Washington --commander McDowell
	force Union expeditionary-army 'Army of the Ohio' Cincinnati --commander Buell
	force Union expeditionary-army 'Army of the Tennessee' 'St. Louis' --commander Grant
	force Union expeditionary-army 'Coast Division' 'New York' --commander Burnside
	force Union fortress 'Defenses of Washington' Washington
	force Confederacy field-army 'Army of Northern Virginia' Richmond --commander Beauregard
	force Confederacy expeditionary-army 'Army of Tennessee' Nashville --commander Johnston
	force Confederacy expeditionary-army 'Army of Mississippi' Memphis --commander Polk
	force Confederacy fortress 'Vicksburg Batteries' Vicksburg
	force Confederacy fort 'Fort Sumter' Charleston
	force Confederacy fort 'Fort Jackson' 'New Orleans'

	wg-campaign declare war -g "$game" --nation Confederacy --on Union
	if [ "$player" ]; then
		wg-game set -g "$game" Union,Confederacy computer=true
		wg-game set -g "$game" "$player" computer=
	fi
} >/dev/null

wg-campaign standing -g "$game" --text
