public class Chars {
  static int code(int n) { return n; }

  public static void main(String[] args) {
    char c = 'a';
    c++;
    c += 2;
    int n = c;
    char digit = (char) ('0' + 7);
    char fromNumber = 66;
    System.out.println(c + " " + n + " " + (c + 1) + " " + (char) (c + 1) + " " + digit + fromNumber);
    System.out.println('a' + 'b' + "c" + 'd' + 1 + 2);
    System.out.println("a7".charAt(1) - 48 + " " + (c > 'a') + " " + (c == 100) + " " + code('A'));
    for (char letter = 'x'; letter <= 'z'; letter++) System.out.print(letter);
    int[] counts = new int[26];
    for (char letter : "abba".toCharArray()) counts[letter - 'a']++;
    for (int number : "ab".toCharArray()) System.out.print(number);
    System.out.println(counts[1] + " " + Character.toUpperCase(c) + Character.isDigit(digit) + Character.getNumericValue(digit));
    char[] blank = new char[2];
    System.out.println((int) blank[0] + " " + (blank[1] == 0) + " " + '\u00e4' + '\'' + "\t\\\101\"{}");
    switch (n) {
      case 'd': System.out.println("d"); break;
      default: System.out.println("other");
    }
  }
}
