import java.beans.*;
import java.math.*;
import java.text.MessageFormat;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.*;

public class Helpers {
  static void say(Object... values) { System.out.println(Arrays.toString(values)); }

  static class Loud extends ArrayList<String> {
    public boolean add(String word) { return super.add(word.toUpperCase()); }
  }

  static <T> void show(T value) { System.out.println(value); }

  static void lists() {
    List<String> words = new ArrayList<>(List.of("ant", "bee", "cat", "dog"));
    ListIterator<String> at = words.listIterator();
    while (at.hasNext()) {
      String word = at.next();
      if (word.equals("bee")) at.remove();
      else if (word.equals("cat")) at.add("cow");
      else at.set(word + at.nextIndex());
    }
    while (at.hasPrevious()) say(at.previous(), at.previousIndex());
    say(Collections.binarySearch(words, "cow"), Arrays.binarySearch(new int[] {1, 3, 9}, 4));
    say(Collections.disjoint(words, Collections.singleton("cat")));
    int[] squares = new int[5];
    Arrays.setAll(squares, i -> 9 - i * i);
    Arrays.sort(squares, 1, 4);
    say(Arrays.toString(squares), Arrays.stream(squares, 0, 2).sum());
    new ArrayDeque<>(words).descendingIterator().forEachRemaining(System.out::println);
    say(new PriorityQueue<>(List.of(3, 1, 2)).peek(), new Stack<String>().push("top"));
    BitSet seen = new BitSet();
    seen.set(9); seen.set(2, true); seen.flip(4); seen.clear(2);
    say(seen.toString(), seen.get(4), seen.cardinality());
  }

  static void maps() {
    Map<String, Integer> ages = new HashMap<>() {{ put("Cem", 3); put("Ada", 40); put("Bo", 7); put("Di", 9); }};
    for (Map.Entry<String, Integer> entry : ages.entrySet()) entry.setValue(entry.getValue() / 2);
    say(ages);
    ages.entrySet().removeIf(entry -> entry.getValue() > 10);
    ages.keySet().retainAll(List.of("Bo", "Cem", "Di"));
    ages.values().remove(4);
    ages.computeIfPresent("Cem", (name, age) -> age == 1 ? null : age);
    ages.replaceAll((name, age) -> age + name.length());
    say(ages.toString(), ages.remove("Bo", 1));
    ages.keySet().remove("Bo");
    say(ages);
    NavigableMap<Integer, String> ranks = new TreeMap<>(Map.of(1, "a", 3, "b", 5, "c", 7, "d", 9, "e"));
    say(ranks.floorEntry(4).getValue(), ranks.higherKey(5), ranks.lowerKey(1), ranks.descendingMap());
    NavigableSet<Integer> marks = new TreeSet<>(ranks.keySet());
    say(marks.pollFirst(), marks.floor(6), marks.higher(7), marks.descendingSet());
    say(Map.ofEntries(Map.entry("a", 1), new AbstractMap.SimpleEntry<>("b", 2)).get("b"));
  }

  static void streams() {
    List<String> words = List.of("ant", "bear", "asp", "bee");
    say(words.stream().collect(groupingBy(word -> word.charAt(0), TreeMap::new, counting())));
    Map<Integer, String> byLength = words.stream().collect(toMap(String::length, w -> w, (a, b) -> a + b, TreeMap::new));
    say(byLength);
    say(words.stream().sorted(comparing(String::length).thenComparing(w -> w, Comparator.reverseOrder())).toList());
    say(words.stream().reduce((a, b) -> b + a).get(), words.stream().collect(maxBy(comparing(w -> w.length()))).get());
    say(Stream.iterate(1, n -> n * 3).takeWhile(n -> n < 50).peek(System.out::print).toList());
    say(LongStream.rangeClosed(1, 5).sum(), words.stream().filter(Predicate.not(w -> w.startsWith("a"))).count());
    Random random = new Random(5);
    say(Stream.generate(() -> random.nextInt(-4, 4)).limit(4).toList(), random.ints(4, 1, 7).boxed().toList());
  }

  static void texts() {
    say(new StringJoiner("|", "<", ">").add("a").add("b"), MessageFormat.format("{1} ''{0}'' '{0}'", 1234, true));
    say(Integer.toString(-35, 18), Long.numberOfTrailingZeros(40), Character.digit('b', 16), new String("né".getBytes(java.nio.charset.StandardCharsets.UTF_8), java.nio.charset.StandardCharsets.ISO_8859_1));
    StringTokenizer tokens = new StringTokenizer("a b c");
    say(tokens.nextToken(), tokens.countTokens());
    say(BigDecimal.valueOf(2.345).setScale(2, RoundingMode.HALF_UP), BigInteger.TWO.pow(70).mod(BigInteger.TEN));
    Instant start = Instant.now();
    say(Duration.between(start, start.plusMillis(2500)).getSeconds(), LocalDate.now().format(DateTimeFormatter.ofPattern("dd.MM.yyyy")).length());
    java.awt.Rectangle box = new java.awt.Rectangle(0, 0, 4, 4);
    say(box.contains(4, 0), box.intersects(new java.awt.Rectangle(3, -2, 5, 3)), box.intersects(new java.awt.Rectangle(4, 0, 5, 5)));
  }

  static void words() {
    Scanner row = new Scanner("3,4;;x y\n").useDelimiter("[,;]|\\R");
    say(row.nextInt() + row.nextInt(), row.next(), row.next(), row.hasNext());
    say("a|b, 1!".replaceAll("[\\p{Punct}\\s]", ""), "é1".matches("\\p{L}\\p{Digit}"));
    String mixed = "";
    for (int n = 0; n < 2; n++) mixed += n > 0 ? n : n == 0 ? '*' : '#';
    List<Map.Entry<String, Integer>> entries = new ArrayList<>(Map.of("a", 1).entrySet());
    System.out.println(mixed + entries + entries.addAll(List.of()));
    show(java.text.NumberFormat.getPercentInstance().format(0.25));
    show(7);
    System.out.println(new java.util.concurrent.atomic.AtomicInteger(4) + " " + new java.awt.Point(1, 2) + java.awt.Color.pink);
    say(entries.addAll(0, List.copyOf(entries)), entries.size());
    Loud loud = new Loud();
    say(loud.add("a"), loud);
  }

  static void changes() {
    PropertyChangeSupport support = new PropertyChangeSupport("dice");
    support.addPropertyChangeListener("eyes", event -> say("eyes", event.getOldValue()));
    support.addPropertyChangeListener(event -> say(event.getSource(), event.getPropertyName(), event.getNewValue()));
    support.firePropertyChange("eyes", 1, 2);
    support.firePropertyChange("eyes", 2, 2);
    support.firePropertyChange("side", null, "up");
  }

  public static void main(String[] args) { lists(); maps(); streams(); texts(); words(); changes(); }
}
