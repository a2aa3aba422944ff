package org.blockzoo;

import java.io.Serial;
import java.security.Provider;

/**
 * The Blockzoo JCA provider.
 *
 * <p>Register it with {@link java.security.Security#addProvider}, name it in {@code java.security},
 * or pass {@link #instance()} to {@code getInstance}. It never registers itself, starts no threads
 * and is safe to share between threads. It is deserialised as {@link #instance()}.
 */
public final class BlockzooProvider extends Provider {
  /** The name under which the JCA knows this provider. */
  public static final String NAME = "Blockzoo";

  private static final long serialVersionUID = 1L;

  /** Creates a provider. Prefer {@link #instance()}: the JCA retains each provider it has used. */
  public BlockzooProvider() {
    super(NAME, "2.0.0", "Block ciphers that the JDK lacks or runs slowly, and Streebog");
    for (Service service : LazyService.all(this)) {
      putService(service);
    }
  }

  /**
   * Returns a shared provider, which works without being registered.
   *
   * @return the same instance on every call
   */
  public static BlockzooProvider instance() {
    return Shared.INSTANCE;
  }

  // A deserialised provider keeps only the names of its services, and could make none of them.
  @Serial
  private Object readResolve() {
    return instance();
  }

  private static final class Shared {
    static final BlockzooProvider INSTANCE = new BlockzooProvider();
  }
}
