/* The seats' tokens. They are kept beside the game, as one JSON object that only its owner can
 * read. */
#include "serve.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_token(const char *text)
{
	return text && strlen(text) == TOKEN_DIGITS && !text[strspn(text, "0123456789abcdef")];
}

/* A file that someone else could have read, or put there, holds no secret. */
static json_t *read_tokens(const char *path, struct error *error)
{
	struct stat status;
	int file = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
	if (file < 0 && errno == ENOENT)
		return json_object();
	bool is_private = file >= 0 && fstat(file, &status) == 0 && S_ISREG(status.st_mode) &&
			  status.st_uid == geteuid() && !(status.st_mode & (S_IRWXG | S_IRWXO));
	json_t *tokens = is_private ? json_loadfd(file, 0, NULL) : NULL;
	if (!json_is_object(tokens))
		fail(error, STATUS_DATA, "%s: %s; make new links with --renew", path,
		     is_private ? "not a list of seats" : "not a file that only you can read");
	if (file >= 0)
		close(file);
	return tokens;
}

static bool write_tokens(const char *path, json_t *tokens, struct error *error)
{
	AUTO_TEXT draft = { 0 }, contents = { 0 };
	text_add(&draft, "%s.XXXXXX", path);
	json_write(&contents, tokens);
	text_put_char(&contents, '\n');
	int file = mkostemp(draft.chars, O_CLOEXEC);
	if (file < 0 || !write_all(file, contents.chars, contents.length) || fsync(file) != 0 ||
	    rename(draft.chars, path) != 0) {
		fail_on_file(error, path);
		unlink(draft.chars);
	}
	if (file >= 0)
		close(file);
	return !failed(error);
}

static struct word new_token(struct error *error)
{
	unsigned long long halves[2] = { 0 };
	if (getrandom(halves, sizeof halves, 0) != sizeof halves)
		fail_on_file(error, "getrandom");
	return word("%016llx%016llx", halves[0], halves[1]);
}

static struct text path_of_tokens(const struct server *server)
{
	struct text path = { 0 };
	text_add(&path, "%s.seats", server->game);
	return path;
}

bool give_tokens(struct server *server, bool renews, struct error *error)
{
	AUTO_TEXT path = path_of_tokens(server);
	bool has_new = false;
	json_auto_t *tokens = renews ? json_object() : read_tokens(path.chars, error);
	for (size_t i = 0; i < server->guest_count && !failed(error); i++) {
		struct guest *guest = &server->guests[i];
		if (!is_token(text_at(tokens, guest->seat))) {
			set_text(tokens, guest->seat, new_token(error).chars);
			has_new = true;
		}
		memcpy(guest->token, text_at(tokens, guest->seat), sizeof guest->token);
	}
	return !failed(error) && (!has_new || write_tokens(path.chars, tokens, error));
}

void follow_renewal(struct server *server)
{
	AUTO_TEXT path = path_of_tokens(server);
	struct word edition = edition_of(path.chars);
	if (*edition.chars && !equal(edition.chars, server->tokens_edition.chars))
		give_tokens(server, false, &(struct error){ 0 });
	server->tokens_edition = edition;
}

struct guest *guest_with(const struct server *server, const char *token)
{
	struct guest *found = NULL;
	for (size_t i = 0; i < server->guest_count && strnlen(token, TOKEN_DIGITS) == TOKEN_DIGITS;
	     i++) {
		volatile int differences = 0;
		for (int digit = 0; digit < TOKEN_DIGITS; digit++)
			differences |= token[digit] ^ server->guests[i].token[digit];
		found = differences ? found : &server->guests[i];
	}
	return found;
}
