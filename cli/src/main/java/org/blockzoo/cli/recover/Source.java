package org.blockzoo.cli.recover;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.blockzoo.cli.layout.Table;
import org.blockzoo.cli.text.Lookahead;

/**
 * The file that is being recovered, which has to be read more than once.
 *
 * @param start its first {@link #START_BYTES}, which are never read
 */
public record Source(Lookahead start, long bytes, Opener again) {
  /** A file below this length is held in memory, and may come from a pipe. */
  public static final int START_BYTES = (1 << 20) + 1;

  /** Opens a longer file anew. */
  public interface Opener {
    InputStream open() throws IOException;
  }

  public InputStream open() throws IOException {
    return start.startIsAll() ? new ByteArrayInputStream(start.startBytes()) : again.open();
  }

  /** Only as much as shows what the values of a table are like. */
  Lookahead tableStart() throws IOException {
    return new Lookahead(new ByteArrayInputStream(start.startBytes()), Table.START_BYTES);
  }
}
