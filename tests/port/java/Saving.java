import java.io.*;
import java.nio.file.*;
import java.util.*;
import java.util.logging.*;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.*;

public class Saving {
  public static void main(String[] args) throws Exception {
    File folder = new File("saved"), scores = new File(folder, "scores.txt");
    System.out.println(folder.mkdir() + " " + scores.createNewFile() + " " + scores.createNewFile());
    Files.write(scores.toPath(), List.of("Zoë 3", "Bo 2"));
    Files.writeString(scores.toPath(), "Cem 1\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    Files.write(Paths.get("saved", "scores.txt"), "Di 0".getBytes(), StandardOpenOption.APPEND);
    try (Stream<String> lines = Files.lines(scores.toPath())) { lines.forEach(System.out::println); }

    try (BufferedReader in = new BufferedReader(new FileReader(scores))) { while (in.ready()) System.out.println(in.readLine()); }
    System.out.println(new File(Saving.class.getResource("/reading.properties").toURI()).exists());

    Properties settings = new Properties(), again = new Properties();
    settings.setProperty("best player", "Zoë");
    try (OutputStream out = new FileOutputStream("saved/own.cfg")) { settings.store(out, "Best"); }
    try (InputStream in = new FileInputStream("saved/own.cfg")) { again.load(in); }
    System.out.println(again.getProperty("best player"));

    Files.writeString(Path.of("saved/map.xml"), "<map><row n='1'><cell>wall</cell><cell>pill</cell></row></map>");
    Document map = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new File("saved/map.xml"));
    Element row = (Element) map.getDocumentElement().getElementsByTagName("row").item(0);
    System.out.println(row.getAttribute("n") + row.getChildNodes().getLength() + row.getTextContent());

    Logger log = Logger.getLogger("saving");
    FileHandler handler = new FileHandler("saved/log.txt");
    handler.setFormatter(new SimpleFormatter());
    log.addHandler(handler);
    log.setUseParentHandlers(false);
    log.fine("hidden");
    log.log(Level.INFO, "{0} has {1}", new Object[] {"Bo", 2});
    log.removeHandler(handler);
    handler.close();
    Files.readAllLines(Path.of("saved/log.txt")).stream().skip(1).forEach(System.out::println);

    System.out.println(folder.listFiles((in, name) -> name.endsWith(".txt")).length + " " + scores.delete() + scores.delete());
  }
}
