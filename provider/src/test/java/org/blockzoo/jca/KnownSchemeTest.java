package org.blockzoo.jca;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.security.GeneralSecurityException;
import org.blockzoo.catalog.Catalog;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("once")
class KnownSchemeTest {
  @Test
  void remembersNamesButNotWithoutEnd() throws GeneralSecurityException {
    KnownScheme bare =
        new KnownScheme(
            new PlainKeyScheme(
                Catalog.transformation("Magma/ECB/NoPadding"),
                Catalog.modesOf(Catalog.get("Magma")),
                PlainKeyScheme.Naming.FREE));
    KnownScheme first = bare.withMode("CBC").withPadding("PKCS5Padding");
    assertSame(first, bare.withMode("CBC").withPadding("PKCS5Padding"));

    for (int sectionBytes = 8; sectionBytes < 1000; sectionBytes += 8) {
      String name = "CTR-ACPKM-" + sectionBytes;
      PlainKeyScheme scheme = (PlainKeyScheme) bare.withMode(name).scheme;
      assertEquals(name, scheme.transformation().mode().name());
    }

    assertNotSame(first, bare.withMode("CBC").withPadding("PKCS5Padding"));
  }
}
