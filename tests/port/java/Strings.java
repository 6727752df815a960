import java.text.DecimalFormat;
import java.util.*;

public class Strings {
  static String missing;

  public static void main(String[] args) {
    double whole = 3;
    float third = 1f / 3;
    Object thing = 2.0;
    Integer none = null;
    System.out.println(whole + " " + 1e7 + " " + 0.0001 + " " + 123456789.5 + " " + third + " " + 0.1f + " " + thing);
    System.out.println(true + " " + missing + " " + none + " " + 1 + 2 + " " + (1 + 2) + 5L);
    System.out.println(1 + 2 + "3");
    String s = "  Grüße, 世界  ".trim();
    s += 1;
    s += 'c';
    s += 2.0;
    s += false;
    System.out.println(s + s.length() + s.substring(2, 5) + s.substring(7) + s.indexOf("ß") + s.indexOf('?'));
    System.out.println(s.equals("x") + " " + "a".equalsIgnoreCase("A") + " " + "b".compareTo("ab") + " " + !s.isEmpty());
    System.out.println(Arrays.toString("a,b,,c,,".split(",")) + Arrays.toString("a b  c".split("\\s+")) + "ab".split("").length);
    System.out.println(Arrays.toString("a.b.c".split("\\.", 2)) + "".split(",").length + "x1y".replaceAll("(\\d)", "<$1>"));
    System.out.println(String.format("%d|%5d|%-5d|%05d|%,d|%s|%6s|%-6s|%c|%%", 1, 2, 3, 4, 1234567, true, "ab", 1.5, 'x'));
    System.out.printf("%.2f %.0f %8.3f %x %b %2$.1f%n", 0.125, 2.5, Math.PI, 255, false);
    System.out.printf("%.2f and %s%n", 2.675, List.of("a", "b"));
    System.out.println(String.join("-", "a", "b") + String.join("+", List.of("c", "d")) + String.valueOf(4) + "ab".repeat(2));
    System.out.println("it's " + s.replace("'", "\"").contains("\n") + " {" + (s.startsWith("G") ? "yes " + whole : "no") + "}");
    StringBuilder built = new StringBuilder("x");
    built.append(1).append('-').append(2.0).append(true).insert(0, 9);
    built.deleteCharAt(built.length() - 1).setCharAt(0, '#');
    System.out.println(built + " " + built.reverse().toString() + built.charAt(0));
    System.out.println(new DecimalFormat("0.00").format(3.14159) + new DecimalFormat("#.##").format(0.5));
    System.out.println(Integer.parseInt("-12") + Double.parseDouble("1.5") + " " + Boolean.parseBoolean(missing) + "abc".hashCode());
    try {
      Integer.parseInt(" 1");
    } catch (NumberFormatException e) {
      System.out.println(e.getMessage());
    }
    String block = """
        one
          two \
        three
        """;
    String map = "x.." +  // top
                 ".x.";   // bottom
    System.out.print(block + map);
  }
}
