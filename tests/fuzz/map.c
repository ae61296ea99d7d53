/* A map file, which must come back from its own export, and be searched and drawn. */
#include "fuzz.h"
#include "game/carried.h"
#include "sets/campaign/map/window.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct game *game = stock_game();
	AUTO_TEXT text = { 0 }, once = { 0 }, twice = { 0 };
	struct atlas *atlas =
		decode_bytes(&text, data, size) ? atlas_parse(game, "input", text.chars) : NULL;
	if (!atlas)
		return 0;
	atlas_write(&once, atlas);
	atlas_free(atlas);
	carry_file(game, "maps/campaign", "input", once.chars);
	AUTO_FRONT front = front_of(game);
	insist(front.atlas);
	atlas_write(&twice, front.atlas);
	insist(equal(once.chars, twice.chars));
	for (int i = 0; i < front.atlas->label_count && i < 3; i++)
		way_to(front.theatre, &(struct column){ 0 }, front.atlas->labels[0].hex,
		       front.atlas->labels[i].hex);
	AUTO_KNOWLEDGE knowledge = knowledge_on(&front, NOBODY);
	map_screen(&twice, &knowledge, window_on_all(front.atlas), NULL, (struct terminal){ 0 });
	map_picture(&twice, &knowledge, window_on_all(front.atlas), NULL);
	roster_free(&game->roster);
	return 0;
}
