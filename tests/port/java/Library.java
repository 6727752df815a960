import java.io.*;
import java.util.*;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.*;
import java.util.stream.*;

public class Library {
  static class Bell extends Observable { void ring() { notifyObservers("unheard"); setChanged(); notifyObservers("ding"); } }

  static int at(int[] cells, int index) { return cells[index]; }

  public static void main(String[] args) throws Exception {
    List<Integer> deck = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7));
    List<Integer> top = deck.subList(0, 2), hand = new ArrayList<>(top);
    top.clear();
    Collections.reverse(deck.subList(0, 3));
    deck.subList(1, 4).sort(Comparator.reverseOrder());
    System.out.println(hand + " " + deck + deck.subList(3, deck.size()));
    Set<List<Integer>> seen = new HashSet<>(List.of(hand));
    System.out.println(seen.add(Arrays.asList(1, 2)) + " " + seen.contains(List.of(1, 2)));
    int[][] board = {{1, 2}, // first
                     {3}}, copy = Arrays.stream(board).map(int[]::clone).toArray(int[][]::new);
    copy[0][0] = 9;
    int end = deck.size() > 9 ? "a".charAt(0) : -1;
    System.out.println(board[0][0] + " " + end + Character.isDigit(end));
    try { at(board[0], end); } catch (Exception e) { System.out.println("off the board"); }
    for (String word : List.of("1", "x", "0.5"))
      try {
        if (Double.parseDouble(word) < 1) throw new NoSuchElementException();
        throw new IllegalArgumentException("plain");
      } catch (NumberFormatException | IndexOutOfBoundsException e) {
        System.out.println(e.getMessage());
      } catch (IllegalArgumentException | NoSuchElementException e) {
        System.out.println("other");
      }
    Matcher numbers = Pattern.compile("(?<n>\\d+)-").matcher("12-345-");
    while (numbers.find()) System.out.print(numbers.group(1) + numbers.group("n") + numbers.start());
    System.out.println(numbers.matches() + new BufferedReader(new StringReader("a\nb")).readLine());
    List<Integer> safe = new CopyOnWriteArrayList<>(deck);
    for (int n : safe) safe.remove((Integer) n);
    Map<Integer, Integer> squares = new HashMap<>();
    System.out.println(safe + " " + squares.computeIfAbsent(3, n -> n * n) + deck.stream().collect(Collectors.partitioningBy(n -> n > 5)));
    System.out.println(deck.stream().collect(Collectors.groupingBy(n -> -n % 2, TreeMap::new, Collectors.toList())) + "");
    try {
      deck.stream().filter(n -> n > 9).findFirst().orElseThrow(() -> new IllegalStateException("none"));
    } catch (IllegalStateException e) { System.out.println(e.getMessage()); }
    TreeMap<Integer, String> down = new TreeMap<>(Comparator.reverseOrder());
    down.put(3, "c"); down.put(9, null);
    System.out.println(down.firstEntry() + " " + down.headMap(5) + down.floorKey(5));
    Bell bell = new Bell();
    Observer ear = (from, news) -> System.out.println(news);
    bell.addObserver(ear);
    bell.ring();
    bell.deleteObserver(ear);
    bell.ring();
    bell.addObserver(ear);
    System.out.println(bell.countObservers());
    bell.deleteObservers();
    bell.ring();
    Timer timer = new Timer();
    timer.schedule(new TimerTask() { public void run() { System.out.println("late"); timer.cancel(); } }, 1L);
    Thread.sleep(300);
  }
}
