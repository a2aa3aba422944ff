package org.blockzoo.benchmarks.workload;

import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.security.NoSuchProviderException;
import java.security.Provider;
import java.security.Security;
import java.util.List;
import java.util.stream.Stream;
import org.blockzoo.BlockzooProvider;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Backend;
import org.bouncycastle.jce.provider.BouncyCastleProvider;

/**
 * Whose code is timed.
 *
 * @param id that of a constant below, or the name of a provider's class
 */
public record Implementation(String id) {
  public static final Implementation SCALAR = new Implementation("scalar");
  public static final Implementation VECTOR = new Implementation("vector");
  public static final Implementation AUTO = new Implementation("auto");
  public static final Implementation PLAIN = new Implementation("plain");
  public static final Implementation L_TABLES = new Implementation("l-tables");
  public static final Implementation LS_TABLES = new Implementation("ls-tables");
  public static final Implementation BC = new Implementation("bc");
  public static final Implementation SUN = new Implementation("sun");

  public static final String VECTOR_MODULE = "--add-modules=jdk.incubator.vector";

  public String label() {
    return switch (id) {
      case "scalar" -> "Blockzoo";
      case "vector" -> "Blockzoo, Vector API";
      case "auto" -> "Blockzoo, auto";
      case "plain" -> "Plain version";
      case "l-tables" -> "Plain version with tables for L";
      case "ls-tables" -> "Plain version with S fused into the tables";
      case "bc" -> "Bouncy Castle";
      case "sun" -> "SunJCE";
      default -> id.substring(id.lastIndexOf('.') + 1);
    };
  }

  /** What a JVM needs in order to run this implementation and no other. */
  public List<String> jvmArgs() {
    return switch (id) {
      case "vector" -> List.of(VECTOR_MODULE, "-Dblockzoo.backend=vector");
      case "auto" -> List.of(VECTOR_MODULE);
      default -> List.of();
    };
  }

  public boolean isBlockzoo() {
    return equals(SCALAR) || equals(VECTOR) || equals(AUTO);
  }

  /** Whether this is code of the package {@code plain}, which no provider offers. */
  public boolean isPlain() {
    return equals(PLAIN) || equals(L_TABLES) || equals(LS_TABLES);
  }

  /** Whether this is another JCA provider. */
  public boolean isPeer() {
    return !isBlockzoo() && !isPlain();
  }

  /** The provider for a cipher's long calls, which alone can reach a vector kernel. */
  public Provider providerOf(String cipher) throws GeneralSecurityException {
    if (!equals(VECTOR)) {
      return provider();
    }
    if (Catalog.find(cipher).filter(found -> found.kernels().hasVector()).isEmpty()) {
      throw new NoSuchAlgorithmException(cipher + " has no vector kernel");
    }
    return isCopy() ? ProviderCopy.onVectors().provider() : BlockzooProvider.instance();
  }

  /** How many blocks the cipher's vector kernel has processed for this implementation. */
  public long vectorBlocks(String cipher) {
    return isCopy()
        ? ProviderCopy.onVectors().vectorBlocks(cipher)
        : Catalog.get(cipher).kernels().vectorBlocks();
  }

  private boolean isCopy() {
    return equals(VECTOR) && Backend.configured() != Backend.VECTOR;
  }

  public Provider provider() throws GeneralSecurityException {
    return switch (id) {
      case "scalar", "auto" -> BlockzooProvider.instance();
      case "vector" -> throw new NoSuchAlgorithmException("this work has no vector kernel");
      case "bc" -> BouncyCastle.PROVIDER;
      case "sun" -> Security.getProvider("SunJCE");
      default -> newProvider();
    };
  }

  /** The name under which a provider offers a cipher or its key generator: ours, or an alias. */
  static String nameIn(Provider provider, String type, String algorithm)
      throws NoSuchAlgorithmException {
    Stream<String> aliases = Catalog.find(algorithm).stream().flatMap(a -> a.aliases().stream());
    return Stream.concat(Stream.of(algorithm), aliases)
        .filter(name -> provider.getService(type, name) != null)
        .findFirst()
        .orElseThrow(
            () -> new NoSuchAlgorithmException(provider.getName() + " has no " + algorithm));
  }

  private Provider newProvider() throws NoSuchProviderException {
    try {
      return Class.forName(id, true, Thread.currentThread().getContextClassLoader())
          .asSubclass(Provider.class)
          .getConstructor()
          .newInstance();
    } catch (ReflectiveOperationException | ClassCastException e) {
      NoSuchProviderException failure =
          new NoSuchProviderException("cannot make a provider of the class " + id + ": " + e);
      failure.initCause(e);
      throw failure;
    }
  }

  /** Slow to build, so made once and only where it is needed. */
  private static final class BouncyCastle {
    static final Provider PROVIDER = new BouncyCastleProvider();
  }
}
