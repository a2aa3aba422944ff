package org.blockzoo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.ArrayList;
import java.util.List;
import org.blockzoo.jca.ServiceEntry;
import org.blockzoo.service.Services;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("once")
class ServiceTableTest {
  private static final String SOURCE =
      """
      package org.blockzoo;

      /**
       * Each service's type, name and aliases, under the group that wires it.
       *
       * <p>This file is written by {@code ServiceTableTest}. Do not edit it.
       */
      final class ServiceTable {
        static final String LINES =
      \"""
      %s\""";

        private ServiceTable() {}
      }
      """;

  @Test
  void theTableListsTheServicesThatAreWired() throws IOException {
    if (Boolean.getBoolean("blockzoo.test.updateDocs")) {
      Path table = Path.of("src/main/java/org/blockzoo/ServiceTable.java");
      Files.writeString(table, SOURCE.formatted(wiredLines()));
    } else {
      assertEquals(
          wiredLines(),
          ServiceTable.LINES,
          "Run mvn -pl provider test -Dtest=ServiceTableTest -Dblockzoo.test.updateDocs");
    }
  }

  @Test
  void everyServiceFindsItsWiring() throws NoSuchAlgorithmException {
    Provider provider = new BlockzooProvider();
    List<LazyService> listed = LazyService.all(provider);
    assertEquals(listed.size(), provider.getServices().size());
    for (Provider.Service service : provider.getServices()) {
      assertNotNull(service.newInstance(null));
    }
  }

  private static String wiredLines() {
    List<String> groups = new ArrayList<>(Services.groups());
    groups.add(KdfTreeSpi.NAME);
    StringBuilder lines = new StringBuilder();
    for (String group : groups) {
      lines.append("# ").append(group).append('\n');
      for (ServiceEntry entry : LazyService.entriesOf(group)) {
        lines.append(entry.type()).append(' ').append(entry.name());
        entry.aliases().forEach(alias -> lines.append(' ').append(alias));
        lines.append('\n');
      }
    }
    return lines.toString();
  }
}
