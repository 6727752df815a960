import java.util.*;

public class Containers {
  static class Bag<T> implements Iterable<T> {
    private final List<T> items = new LinkedList<>();
    Bag<T> with(T item) { items.add(item); return this; }
    T first() { return items.get(0); }
    public Iterator<T> iterator() { return items.iterator(); }
  }
  static class Hand extends ArrayList<String> { String top() { return get(size() - 1); } }

  public static void main(String[] args) {
    Map<String, Integer> scores = new HashMap<>();
    for (String word : "the quick brown fox jumps over the lazy dog".split(" ")) scores.put(word, scores.getOrDefault(word, 0) + 1);
    scores.merge("fox", 0, Integer::sum);
    System.out.println(scores + " " + scores.get("cat") + scores.getOrDefault("cat", 0) + scores.put("dog", 7) / 2);
    for (Map.Entry<String, Integer> entry : scores.entrySet()) System.out.print(entry.getKey() + entry.getValue() / 2);
    for (Iterator<Map.Entry<String, Integer>> it = scores.entrySet().iterator(); it.hasNext();) if (it.next().getValue() == 1) it.remove();
    System.out.println(scores.keySet() + " " + scores.values() + new TreeMap<>(scores).firstKey());
    Map<Integer, List<String>> byLength = new LinkedHashMap<>();
    byLength.computeIfAbsent(9, n -> new ArrayList<>()).add("nine");
    byLength.computeIfAbsent(2, n -> new ArrayList<>()).add("two");
    byLength.forEach((n, words) -> System.out.print(n + "" + words));
    Set<Integer> set = new HashSet<>(List.of(20, 3, 17));
    System.out.println(set.add(3) + " " + set + new TreeSet<>(set) + set.remove(4) + new LinkedHashSet<>(List.of(9, 1, 9)));
    List<Integer> list = new ArrayList<>(Arrays.asList(4, 1, 3, 2, 6));
    for (Iterator<Integer> it = list.iterator(); it.hasNext();) if (it.next() % 2 == 1) it.remove();
    list.add(1, 9);
    list.removeIf(n -> n == 2);
    Collections.swap(list, 0, 2);
    System.out.println(list + " " + list.subList(1, 3) + list.indexOf(7) + list.isEmpty());
    Stack<String> stack = new Stack<>();
    Deque<String> deque = new ArrayDeque<>();
    stack.push("a"); stack.push("b"); deque.push("a"); deque.offer("b");
    System.out.println(stack.pop() + stack.peek() + deque.poll() + deque.poll() + deque.poll());
    PriorityQueue<String> queue = new PriorityQueue<>((a, b) -> a.length() - b.length());
    for (String word : "bb a cc d eee ff g hh".split(" ")) queue.add(word);
    while (!queue.isEmpty()) System.out.print(queue.poll() + " ");
    int[][] grid = new int[2][3], ragged = new int[2][];
    grid[0][1] = 1;
    int[] copy = grid[0].clone(), longer = Arrays.copyOf(copy, 5);
    Arrays.fill(copy, 7);
    System.arraycopy(copy, 0, longer, 3, 2);
    System.out.println(Arrays.deepToString(grid) + ragged[0] + Arrays.toString(longer) + new boolean[1][0].length);
    Bag<Integer> bag = new Bag<Integer>().with(7).with(8);
    for (int n : bag) System.out.print(n / 2 + bag.first() / 2);
    Hand hand = new Hand();
    hand.add("ace");
    System.out.println(hand.top() + hand);
  }
}
