package org.blockzoo.kernel;

import java.security.ProviderException;
import org.blockzoo.core.Backend;

/** Finds out once, when a vector kernel is first wanted, whether this JVM has the Vector API. */
public final class VectorGate {
  /** The API is incubating: a later JDK may keep a method's name and change what it does. */
  private static final int NEWEST_TESTED_JDK = 25;

  // Without C2, loops lose and the Vector API is a hundred times slower than scalar code.
  // The VM says "emulated-client" when it stops at C1.
  static final boolean HAS_C2 =
      Backend.property("java.vm.name", "").contains("Server VM")
          && !Backend.property("java.vm.info", "").contains("emulated-client")
          && !Backend.property("java.vm.info", "").contains("interpreted");

  private static final boolean TESTED_JDK = Runtime.version().feature() <= NEWEST_TESTED_JDK;

  private static volatile Runnable moduleLoader = () -> {};

  private VectorGate() {}

  /** For a program that can add the module to its running JVM, and should do so only if need be. */
  public static void loadModuleWith(Runnable loader) {
    moduleLoader = loader;
  }

  /** Whether {@link Backend#AUTO} gives vector kernels a trial. */
  public static boolean isWorthTrying() {
    return HAS_C2 && TESTED_JDK && VectorModule.READABLE;
  }

  static void require() {
    if (!VectorModule.READABLE) {
      throw new ProviderException(
          Backend.PROPERTY + "=vector needs the JVM option --add-modules jdk.incubator.vector");
    }
  }

  private static final class VectorModule {
    static final boolean READABLE = read();

    /**
     * Finds the module through a class, since one that was added at run time is not in the boot
     * layer. Our descriptor does not require it, or javac would warn everyone who requires us.
     */
    private static boolean read() {
      moduleLoader.run();
      try {
        Class<?> vector =
            Class.forName("jdk.incubator.vector.Vector", false, VectorGate.class.getClassLoader());
        VectorGate.class.getModule().addReads(vector.getModule());
        return true;
      } catch (ClassNotFoundException e) {
        return false;
      }
    }
  }
}
