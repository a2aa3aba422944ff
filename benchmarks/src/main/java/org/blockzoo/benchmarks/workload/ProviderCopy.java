package org.blockzoo.benchmarks.workload;

import java.net.URL;
import java.net.URLClassLoader;
import java.security.Provider;
import org.blockzoo.BlockzooProvider;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.blockzoo.core.Backend;
import org.blockzoo.core.Kernels;
import org.jspecify.annotations.Nullable;

/**
 * Blockzoo in a class loader of its own. The provider reads its backend once, so only a copy lets
 * two backends take turns in one JVM. A copy is also compiled apart from the original.
 */
final class ProviderCopy {
  private static @Nullable ProviderCopy onVectors;

  private final ClassLoader loader;
  private final Provider provider;

  ProviderCopy(Backend backend) {
    URL code = BlockzooProvider.class.getProtectionDomain().getCodeSource().getLocation();
    loader = new URLClassLoader(new URL[] {code}, ClassLoader.getPlatformClassLoader());
    // The original must read the property before it is changed.
    String original = Backend.configured().toString();
    System.setProperty(Backend.PROPERTY, backend.toString());
    try {
      copyOf(Backend.class).getMethod("configured").invoke(null);
      provider = (Provider) copyOf(BlockzooProvider.class).getMethod("instance").invoke(null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load a copy of the provider", e);
    } finally {
      System.setProperty(Backend.PROPERTY, original);
    }
  }

  static synchronized ProviderCopy onVectors() {
    if (onVectors == null) {
      onVectors = new ProviderCopy(Backend.VECTOR);
    }
    return onVectors;
  }

  Provider provider() {
    return provider;
  }

  long vectorBlocks(String cipher) {
    try {
      Object algorithm = copyOf(Catalog.class).getMethod("get", String.class).invoke(null, cipher);
      Object kernels = copyOf(Algorithm.class).getMethod("kernels").invoke(algorithm);
      return (Long) copyOf(Kernels.class).getMethod("vectorBlocks").invoke(kernels);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot ask the copy of the provider", e);
    }
  }

  private Class<?> copyOf(Class<?> original) throws ClassNotFoundException {
    return loader.loadClass(original.getName());
  }
}
