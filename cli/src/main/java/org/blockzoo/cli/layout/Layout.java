package org.blockzoo.cli.layout;

import org.blockzoo.cli.option.Arguments;

/** Where the messages lie in a file: it is one, or it is a {@link Table} of many. */
public interface Layout {
  /** The file is one message. */
  Layout WHOLE = () -> Arguments.NONE;

  /** What chooses it. */
  Arguments arguments();
}
