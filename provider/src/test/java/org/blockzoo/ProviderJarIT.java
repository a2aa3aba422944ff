package org.blockzoo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.blockzoo.testing.Fixtures.hex;
import static org.blockzoo.testing.Fixtures.locationOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;

import java.nio.file.Path;
import java.security.Provider;
import java.util.Map;
import java.util.jar.JarFile;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import org.apache.felix.framework.Felix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.Bundle;

/** The packaged jar, as other builds and containers meet it. */
class ProviderJarIT {
  private static final String VERSION = BlockzooProvider.instance().getVersionStr();

  @Test
  void theManifestHasTheProvidersVersion() throws Exception {
    try (JarFile jar = new JarFile(locationOf(BlockzooProvider.class).toFile())) {
      assertEquals(
          VERSION, jar.getManifest().getMainAttributes().getValue("Implementation-Version"));
    }
  }

  @Test
  void thePomNeedsNothingElse() throws Exception {
    try (JarFile jar = new JarFile(locationOf(BlockzooProvider.class).toFile())) {
      var entry = jar.getEntry("META-INF/maven/org.blockzoo/blockzoo-provider/pom.xml");
      String pom = new String(jar.getInputStream(entry).readAllBytes(), UTF_8);
      assertFalse(pom.contains("<parent>") || pom.contains("<dependency>"), pom);
    }
  }

  @Test
  void felixResolvesTheBundleAndItEncrypts(@TempDir Path storage) throws Exception {
    Felix felix =
        new Felix(
            Map.of(
                "org.osgi.framework.storage",
                storage.toString(),
                "felix.service.urlhandlers",
                "false"));
    felix.start();
    try {
      Bundle bundle =
          felix
              .getBundleContext()
              .installBundle(locationOf(BlockzooProvider.class).toUri().toString());
      bundle.start();
      assertEquals("org.blockzoo", bundle.getSymbolicName());
      assertEquals(VERSION, bundle.getVersion().toString());
      Class<?> type = bundle.loadClass(BlockzooProvider.class.getName());
      assertNotSame(BlockzooProvider.class, type);

      // The example of RFC 7801.
      Cipher cipher =
          Cipher.getInstance(
              "Kuznyechik/ECB/NoPadding", (Provider) type.getMethod("instance").invoke(null));
      byte[] key = hex("8899aabbccddeeff0011223344556677fedcba98765432100123456789abcdef");
      cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "Kuznyechik"));
      assertArrayEquals(
          hex("7f679d90bebc24305a468d42b9d4edcd"),
          cipher.doFinal(hex("1122334455667700ffeeddccbbaa9988")));
    } finally {
      felix.stop();
      felix.waitForStop(0);
    }
  }
}
