#include "sets/campaign/computer/computer.h"

#include "base/encoding.h"
#include "sets/campaign/nation.h"
#include "sets/campaign/news.h"
#include "sets/campaign/offers.h"
#include "sets/campaign/post/post.h"

#define RULE_COMPUTER "campaign-computer"

/* A nation's post, in the two parts in which it is given, and what it is trying. */
struct computer_post {
	struct text early, late;
	struct strings aims;
	money spent; /* by the orders that have been written, and not yet given */
};

static void computer_post_free(struct computer_post *post)
{
	text_free(&post->early);
	text_free(&post->late);
	strings_free(&post->aims);
}

/* Each month's plan has a stream of its own, which no roll of the game's comes from. */
static void add_plan(struct computer_post *post, const struct front *front, struct record *nation,
		     struct nation_plan (*planner)(struct staff_papers))
{
	struct play quiet = play_quietly(&front->game->play);
	AUTO_KNOWLEDGE knowledge = knowledge_on(front, nation_number(front, nation));
	struct nation_books books = books_of(front, nation, &knowledge);
	struct staff_papers papers = { &quiet, &knowledge, .books = &books };
	books.census.treasury -= post->spent;
	stream_key(&papers.luck, guesswork_in(front->game).seed, RULE_COMPUTER, id_of(nation));
	stream_seek(&papers.luck, 2 * knowledge.month + (planner == plan_diplomacy));
	AUTO_NATION_PLAN plan = planner(papers);
	write_plan(planner == plan_diplomacy ? &post->late : &post->early, &post->late, front,
		   nation, &plan);
	for (size_t i = 0; i < plan.aims.count; i++)
		strings_copy(&post->aims, plan.aims.each[i]);
	post->spent += plan.spent;
	free(books.forces);
}

/* "to take Ulm, to guard Paris and to make peace with Spain". The last is kept, as it is the
 * newest. */
static void put_aims(struct text *out, const struct computer_post *post,
		     const struct record *nation)
{
	enum { MOST = 4 };
	const char *aims[MOST + 1] = { record_flag(nation, &field_war) ? "to stand fast"
								       : "to keep the peace" };
	for (size_t i = 0; i < post->aims.count; i++)
		aims[i < MOST ? i : MOST - 1] = post->aims.each[i];
	put_list(out, aims);
}

void campaign_hint(struct text *out, struct game *game, struct record *nation, bool is_caretaker)
{
	AUTO_FRONT front = front_of(game);
	struct computer_post post = { 0 };
	AUTO_TEXT aims = { 0 };
	if (!needs_map(&front))
		return;
	add_plan(&post, &front, nation, is_caretaker ? plan_as_caretaker : plan_operations);
	if (!is_caretaker)
		add_plan(&post, &front, nation, plan_diplomacy);
	put_aims(&aims, &post, nation);
	text_put(out, "# We mean ");
	text_put_safely(out, aims.chars);
	text_add(out, "%s\n%s%s", ends_with(aims.chars, ".") ? "" : ".", text_string(&post.early),
		 text_string(&post.late));
	computer_post_free(&post);
}

static void give_part(struct front *front, struct record *nation, const struct text *part)
{
	if (part->length && !failed(&front->game->error))
		take_post(front, nation, word("the computer's post for %.80s", id_of(nation)).chars,
			  part->chars, REPEAT_IS_TAKEN);
}

/* A caretaker's stance lasts only for the month, so that the player finds his armies as he left
 * them. */
static void give_as_caretaker(struct front *front, struct record *nation, const struct text *part)
{
	EACH_CHILD(force, nation)
		if (part->length && is_member(force))
			record_set_choice(
				force, &field_own_stance,
				most_of(STANCE_USUAL, record_choice(force, &field_stance)));
	give_part(front, nation, part);
}

/* Another computer's offer stays open, as the two come closer month by month. */
static void decline_offers(const struct front *front, struct record *nation)
{
	AUTO_ARMY nations = nations_by_name(front->game);
	for (size_t i = 0; i < nations.count; i++)
		if (offer_between(nations.members[i], nation) >= 0 &&
		    !record_flag(nations.members[i], &field_computer))
			decline_offer(front->game, nation, nations.members[i]);
}

static void finish_post(struct front *front, struct record *nation, struct computer_post *post,
			enum steward steward)
{
	AUTO_TEXT aims = { 0 };
	post->spent = 0;
	if (steward == STEWARD_COMPUTER && !failed(&front->game->error))
		add_plan(post, front, nation, plan_diplomacy);
	give_part(front, nation, &post->late);
	put_aims(&aims, post, nation);
	if (steward == STEWARD_COMPUTER && record_flag(nation, &field_computer))
		decline_offers(front, nation);
	if (steward == STEWARD_COMPUTER)
		announce_dated(front->game, RULE_MONTH, nation, "computer", "The computer means %s",
			       aims.chars);
	else if (steward == STEWARD_CARETAKER)
		announce_dated(front->game, RULE_MONTH, nation, "caretaker",
			       "No orders have come, and %s",
			       post->aims.count ? "a caretaker sees to its armies"
						: "its armies carry on");
}

void play_nations(struct front *front, const enum steward *stewards,
		  void (*take_posts)(void *context), void *context)
{
	AUTO_ARMY nations = front->theatre ? nations_by_name(front->game) : (struct army){ 0 };
	AUTO_FREE struct computer_post *posts = allocate(nations.count + 1, sizeof *posts);
	for (size_t i = 0; i < nations.count; i++) {
		enum steward steward = stewards[nation_number(front, nations.members[i])];
		if (steward != STEWARD_PLAYER)
			add_plan(&posts[i], front, nations.members[i],
				 steward == STEWARD_COMPUTER ? plan_operations : plan_as_caretaker);
	}
	for (size_t i = 0; i < nations.count; i++)
		(stewards[nation_number(front, nations.members[i])] == STEWARD_CARETAKER
			 ? give_as_caretaker
			 : give_part)(front, nations.members[i], &posts[i].early);
	if (take_posts)
		take_posts(context);
	for (size_t i = 0; i < nations.count; i++) {
		finish_post(front, nations.members[i], &posts[i],
			    stewards[nation_number(front, nations.members[i])]);
		computer_post_free(&posts[i]);
	}
}
