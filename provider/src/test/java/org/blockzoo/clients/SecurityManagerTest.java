package org.blockzoo.clients;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Security;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.blockzoo.BlockzooProvider;
import org.blockzoo.testing.ChildJvm;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;

/** In first place, Blockzoo needs no permission beyond those that register a provider. */
@Tag("once")
@EnabledForJreRange(max = JRE.JAVA_21)
class SecurityManagerTest {
  private static final String POLICY =
"""
grant {
  permission java.security.SecurityPermission "putProviderProperty.Blockzoo";
  permission java.security.SecurityPermission "insertProvider";
};
""";

  @Test
  void theJdksNamesStillWork(@TempDir Path folder) throws Exception {
    Path policy = Files.writeString(folder.resolve("policy"), POLICY);
    ChildJvm run =
        ChildJvm.runMain(
            List.of("-Djava.security.manager", "-Djava.security.policy=" + policy), Guarded.class);
    assertEquals(0, run.exitCode(), run::toString);
    assertEquals(4, Collections.frequency(run.output(), "Blockzoo agrees"), run::toString);
  }

  static final class Guarded {
    private Guarded() {}

    public static void main(String[] arguments) throws Exception {
      Security.insertProviderAt(BlockzooProvider.instance(), 1);
      byte[] message = new byte[1 << 20]; // long enough for a choice of kernel
      for (String name : List.of("DESede", "DES", "Blowfish", "PBEWithMD5AndDES")) {
        SecretKey key =
            name.startsWith("PBE")
                ? SecretKeyFactory.getInstance(name)
                    .generateSecret(new PBEKeySpec("secret".toCharArray()))
                : KeyGenerator.getInstance(name).generateKey();
        Cipher ours = Cipher.getInstance(name);
        ours.init(Cipher.ENCRYPT_MODE, key);
        Cipher peer = Cipher.getInstance(name, "SunJCE");
        peer.init(Cipher.DECRYPT_MODE, key, ours.getParameters());
        boolean same = Arrays.equals(message, peer.doFinal(ours.doFinal(message)));
        System.out.println(ours.getProvider().getName() + (same ? " agrees" : " differs"));
      }
    }
  }
}
