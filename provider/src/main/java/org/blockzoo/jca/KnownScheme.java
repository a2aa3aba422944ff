package org.blockzoo.jca;

import java.security.NoSuchAlgorithmException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.crypto.NoSuchPaddingException;

/**
 * A scheme that remembers where each name of a mode or padding leads. Most programs make a {@code
 * Cipher} for each value, and reading its name would take longer than encrypting.
 */
final class KnownScheme {
  /** Names come from callers, in any letter case and with any number. */
  private static final int MAX_NAMES = 64;

  final Scheme scheme;
  private final Map<String, KnownScheme> byMode = new ConcurrentHashMap<>();
  private final Map<String, KnownScheme> byPadding = new ConcurrentHashMap<>();

  KnownScheme(Scheme scheme) {
    this.scheme = scheme;
  }

  KnownScheme withMode(String name) throws NoSuchAlgorithmException {
    KnownScheme known = byMode.get(name);
    return known != null ? known : remember(byMode, name, scheme.withMode(name));
  }

  KnownScheme withPadding(String name) throws NoSuchPaddingException {
    KnownScheme known = byPadding.get(name);
    return known != null ? known : remember(byPadding, name, scheme.withPadding(name));
  }

  private static KnownScheme remember(Map<String, KnownScheme> byName, String name, Scheme next) {
    if (byName.size() >= MAX_NAMES) {
      byName.clear();
    }
    KnownScheme known = new KnownScheme(next);
    byName.put(name, known);
    return known;
  }
}
