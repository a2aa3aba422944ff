package org.blockzoo.cli.evidence;

import org.blockzoo.cli.text.BulkOutputStream;

/**
 * Finds the first character that a text of some form would not hold. It is quick, for long texts.
 */
final class FlawFinder extends BulkOutputStream {
  private final TextForm form;
  private long position;
  private long first = -1;

  /** The continuation bytes that UTF-8 still owes, or the first half of a unit of UTF-16. */
  private int state;

  FlawFinder(TextForm form) {
    this.form = form;
  }

  /** The position, or -1. */
  long first() {
    return first;
  }

  boolean endsCleanly() {
    return first < 0 && (form.isWide() ? position % 2 == 0 : state == 0);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    for (int i = 0; i < length && first < 0; i++, position++) {
      if (isFlaw(bytes[offset + i] & 0xff)) {
        first = position;
      }
    }
  }

  private boolean isFlaw(int b) {
    if (form.isWide()) {
      int unit = form == TextForm.UTF_16LE ? b << 8 | state : state << 8 | b;
      state = b;
      return position % 2 == 1
          && (TextModel.isFlaw(unit) || Character.getType(unit) == Character.PRIVATE_USE);
    }
    if (state > 0) {
      state--;
      return b >> 6 != 2;
    }
    if (b < 0x80 || form == TextForm.CODE_PAGE) {
      return TextModel.isFlaw(b);
    }
    state = b < 0xe0 ? 1 : b < 0xf0 ? 2 : 3;
    return b < 0xc2 || b > 0xf4;
  }
}
