#!/bin/sh
# The War of the Third Coalition, from September 1805 to the end of the year.
# The figures are chosen for a good game, and are only roughly those of history.
# Usage: 1805.sh [--play NATION] [GAME [SEED]]
# GAME is made new, and is 1805.jsonl unless given. With --play, it stops in September with the war
# declared, and the computer plays the other nations.
# Give no SEED for a game with players, as whoever guesses it can foretell every battle.
set -eu

player=
if [ "${1-}" = --play ]; then
	player=$2
	shift 2
fi
game=${1:-1805.jsonl}

campaign() {
	wg-campaign "$@" -g "$game" --text
}

# found NATION PEOPLE TREASURY INCOME CITIES [OPTION...]
found() {
	nation=$1 people=$2 treasury=$3 income=$4 cities=$5
	shift 5
	wg-campaign found "$nation" --population "$people" --treasury "$treasury" --income "$income" \
		--cities "$cities" "$@"
}

# army NATION ITEM NAME PLACE [OPTION...]
army() {
	nation=$1 item=$2 name=$3 place=$4
	shift 4
	campaign raise "$item" --nation "$nation" --name "$name" --at "$place" --ready "$@" >/dev/null
}

# The dice may have overtaken a post. It is then refused, and its armies keep their old orders.
post() {
	campaign post - --nation "$1" || [ $? = 65 ]
}

found France 29000000 320 90 \
	Paris,Lille,Brussels,Calais,Rouen,Cherbourg,Brest,Nantes,Bordeaux,Toulouse,Toulon,Lyon,Dijon,Metz,Strasbourg,Mainz,Cologne,Amsterdam,Hanover,Stuttgart,Würzburg,Turin,Genoa,Milan \
	--map europe --model historical --date 1805-09 |
	wg-game new -g "$game" --title 'The Third Coalition' ${2:+--seed "$2"} >/dev/null
{
	found Austria 24000000 250 55 \
		Vienna,Linz,Salzburg,Munich,Ulm,Innsbruck,Verona,Venice,Trieste,Graz,Prague,Brünn,Olmütz,Buda,Cracow,Lemberg -g "$game"
	found Russia 40000000 200 55 'St. Petersburg,Moscow,Smolensk,Riga,Reval,Vilna,Grodno,Minsk,Kiev,Odessa' -g "$game"
	found Prussia 9000000 150 35 Berlin,Magdeburg,Münster,Erfurt,Stettin,Breslau,Posen,Warsaw,Danzig,Königsberg -g "$game"
	found Britain 16000000 150 100 London,Portsmouth,Plymouth,Liverpool,Edinburgh,Dublin,Gibraltar,Valletta --industry 2 -g "$game"
} >/dev/null

army France grand-army 'Grande Armée' Strasbourg --commander Napoleon --great-captain
army France field-army 'Army of Italy' Milan --commander Masséna
army France fortress 'Fortress of Mainz' Mainz
army Austria field-army 'Army of Germany' Ulm --commander Mack
army Austria field-army 'Army of the Adige' Venice --commander 'Archduke Charles'
army Austria expeditionary-army 'Vienna Reserve' Vienna --commander Liechtenstein
army Austria fortress 'Fortress of Olmütz' Olmütz
army Russia field-army 'Army of Podolia' Lemberg --commander Kutuzov
army Russia field-army 'Army of Lithuania' Grodno --commander Buxhoeveden
army Prussia field-army 'Army of the Elbe' Berlin --commander Brunswick --garrison
army Prussia fortress 'Fortress of Magdeburg' Magdeburg
army Britain expeditionary-army 'Hanover Expedition' London --commander Cathcart

{
	campaign declare alliance --nation Austria --with Russia
	campaign declare alliance --nation Britain --with Austria
	campaign declare alliance --nation Britain --with Russia
	campaign declare war --nation Britain --on France
} >/dev/null

if [ "$player" ]; then
	{
		army France expeditionary-army 'Army of the Interior' Paris --commander Kellermann
		campaign declare war --nation France --on Austria
		campaign declare war --nation Russia --on France
		wg-game set -g "$game" France,Austria,Russia,Prussia,Britain computer=true
		wg-game set -g "$game" "$player" computer=
	} >/dev/null
	campaign standing
	exit
fi

# September. The posts are as the players wrote them.
post France <<'END'
[b]Orders for September:[/b]
[list]
[*]Declare war on Austria
[*]The Grande Armée will attack Ulm, and then march to Munich
[*]Masséna is to entrench
[/list]
END
post Russia <<'END'
declare war on france
kutuzov march to linz
buxhoeveden march to olmutz
END
post Britain <<'END'
1. Pay 15 to Austria.
2. Pay 15 to Russia.
END
campaign advance --fight

# October.
post France <<'END'
The Austrians are in full flight, and we shall give them no time to breathe.

Grande Armée:
- march to Vienna by way of Munich and Linz
- move base to Stuttgart
END
post Austria <<'END'
Mack retreats to Olmütz
Vienna Reserve -> Olmütz
END
post Russia <<'END'
Kutuzov marches to Brünn. If attacked, he is to fall back on Olmütz.
Podolia and Lithuania: move base to Olmütz
END
post Britain <<'END'
Hanover Expedition sail to 2714
END
campaign advance --fight

# November.
post France <<'END'
Grande Armée march to Vienna
Grande Armée base Munich
END
post Britain <<'END'
Cathcart marches on Hanover
END
campaign advance --fight

# December.
post France <<'END'
Grande Armée base Vienna
Grande Armée attack Brünn
END
post Russia <<'END'
Kutuzov defends Brünn; Buxhoeveden marches to Brünn
END
campaign advance --fight

campaign gazette
