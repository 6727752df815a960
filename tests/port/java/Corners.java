import java.awt.*;
import java.io.*;
import java.nio.file.*;
import java.text.*;
import java.util.*;
import java.util.List;

/** Where the nearest Python would quietly do something else. */
public class Corners {
  static class Foul extends RuntimeException {
    Foul() { super("late"); }
    @Override public String getMessage() { return "Foul: " + super.getMessage(); }
  }
  static class Goal extends EventObject { Goal(Object scorer) { super(scorer); } }
  static class Team { List<String> names() { return List.of("Al", "Bo"); } }
  static class Club extends Team { int size() { return super.names().size(); } }
  static int down(int n) { return n == 0 ? 0 : 1 + below(n); }
  static int below(int n) { return down(n - 1); }
  static int hits, shots;

  static void sorted() {
    Queue<Integer> heap = new PriorityQueue<>(List.of(1, 5, 2, 6, 7, 3));
    heap.removeIf(n -> n < 2);
    System.out.println(heap.peek() + " " + heap);
    TreeMap<String, Integer> scores = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (String name : "bo Al BO al Cy di".split(" ")) scores.merge(name, 1, Integer::sum);
    System.out.println(scores.get("AL") + " " + scores.remove("CY") + scores.subMap("b", "d") + scores.lowerEntry("b"));
    System.out.println(scores.pollFirstEntry() + " " + scores.pollLastEntry() + scores);
    TreeSet<String> words = new TreeSet<>(Comparator.comparing(String::length));
    words.addAll(List.of("a", "bb", "ccc", "dddd"));
    System.out.println(words.remove("xx") + " " + words.contains("y") + words.pollLast() + words.headSet("zz") + words.tailSet("zz"));
    String[] copied = new String[3];
    words.toArray(copied);
    System.out.println(Arrays.toString(copied) + new Random(2).ints(0, 5).distinct().limit(4).boxed().toList());
  }

  static void tables() {
    Properties settings = new Properties();
    for (String key : "zeta alpha seed empty".split(" ")) settings.put(key, key.equals("empty") ? "" : "1");
    Set<Map.Entry<Object, Object>> entries = settings.entrySet();
    for (Iterator<Map.Entry<Object, Object>> it = entries.iterator(); it.hasNext(); )
      if (it.next().getValue().equals("")) it.remove();
    for (String key : settings.stringPropertyNames()) System.out.print(key);
    System.out.print(settings.setProperty("seed", "2") + " " + Collections.list(settings.propertyNames()).size());
    String absent = settings.getProperty("empty");
    System.out.println(" " + absent);
    Map<String, Runnable> commands = Map.of("shoot", () -> shots++, "hit", () -> hits++);
    System.out.println((int) (100.0 * hits / shots) + " " + Math.round(1.0 / shots));
    commands.get("shoot").run();
    System.out.println((int) (100.0 / shots));
  }

  static void writers() throws IOException {
    StringWriter text = new StringWriter();
    try (PrintWriter out = new PrintWriter(text)) { out.append("a").append('b'); }
    PrintStream console = System.out;
    ByteArrayOutputStream caught = new ByteArrayOutputStream();
    System.setOut(new PrintStream(caught));
    System.out.print("dropped");
    caught.reset();
    System.out.print("kept");
    System.setOut(console);
    PrintWriter log = new PrintWriter("corners.log");
    log.print("in time");
    log.close();
    log.print("late");
    log.flush();
    System.out.println(text + " " + caught + new File("corners.log").renameTo(new File("old.log")) + Files.readString(Path.of("old.log")));
    Scanner numbers = new Scanner("-1.5 x");
    while (numbers.hasNextDouble()) System.out.println(numbers.next());
  }

  static void data() throws IOException {
    System.out.println(Corners.class.getResource("none.txt") == null);
    try (DataOutputStream out = new DataOutputStream(new FileOutputStream("best.bin"))) { out.writeUTF("Zoë"); out.writeInt(-7); }
    try (DataInputStream in = new DataInputStream(new FileInputStream("best.bin"))) {
      System.out.println(in.readUTF() + in.read() + " " + in.readInt());
    } catch (IOException e) { System.out.println("too short"); }
    try (DataInputStream in = new DataInputStream(new FileInputStream("best.bin"))) { System.out.println(in.readUTF() + in.readInt()); }
    NumberFormat form = NumberFormat.getInstance();
    form.setMinimumFractionDigits(1);
    form.setMaximumFractionDigits(2);
    Map<Double, Integer> turns = new HashMap<>();
    for (double angle : new double[] {90, 0, 270, 180.126}) turns.put(angle, 1);
    for (Map.Entry<Double, Integer> turn : turns.entrySet()) {
      turn.setValue(turn.getValue() + 1);
      System.out.print(form.format(turn.getKey()) + ":" + turn.getValue() + " ");
    }
    String[] rows = new String[1];
    rows[0] += "x";
    java.util.function.IntFunction<int[]> zeros = int[]::new;
    System.out.println(rows[0] + zeros.apply(1)[0]);
  }

  public static void main(String[] args) throws Exception {
    sorted();
    tables();
    writers();
    data();
    System.out.println(new Club().size() + " " + down(1500));
    try { throw new Foul(); } catch (Exception e) { System.out.println(e.getMessage()); }
    System.out.println(new Goal("Bo").getSource() + " " + Corners.class + Short.toString((short) 3) + String.format("%b", (Object) null));
    System.out.println(new SimpleDateFormat("ss").format(65000L) + " " + (Math.abs(new Date().getTime() - System.currentTimeMillis()) < 60000));
    Rectangle box = new Rectangle(new Point(1, 2), new Dimension(3, 4));
    System.out.println(box.getMaxY() + " " + box.getLocation().distanceSq(new Point()));
  }
}
