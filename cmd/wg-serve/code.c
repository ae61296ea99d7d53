/* A link as a QR code, with two rows of its squares to each line of the terminal. */
#include "serve.h"

#include <qrcodegen/qrcodegen.h>

void put_qr_code(struct text *out, const char *url, bool has_colour)
{
	enum { MARGIN = 4 };
	/* The light squares are the ones that are inked, as on a dark screen. Colour makes it so on
	 * any. */
	static const char *const blocks[] = { "█", "▄", "▀", " " };
	uint8_t code[qrcodegen_BUFFER_LEN_MAX], work[qrcodegen_BUFFER_LEN_MAX];
	if (!qrcodegen_encodeText(url, work, code, qrcodegen_Ecc_LOW, qrcodegen_VERSION_MIN,
				  qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true))
		return;
	for (int y = -MARGIN, end = qrcodegen_getSize(code) + MARGIN; y < end; y += 2) {
		text_put(out, has_colour ? "\033[97;40m" : "");
		for (int x = -MARGIN; x < end; x++)
			text_put(out, blocks[qrcodegen_getModule(code, x, y) +
					     2 * qrcodegen_getModule(code, x, y + 1)]);
		text_put(out, has_colour ? "\033[0m\n" : "\n");
	}
	text_put_char(out, '\n');
}
