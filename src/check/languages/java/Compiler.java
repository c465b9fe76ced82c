import com.sun.source.util.JavacTask;
import java.io.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.util.ElementFilter;
import javax.tools.*;

/**
 * Compiles one submission for each line of input, all in memory, and answers with a line of JSON. Texts are
 * percent-encoded both ways. With `-proc:none`, no learner's code runs in it.
 */
public class Compiler {
  static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  static final StandardJavaFileManager FILES = JAVAC.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
  // Joining strings the old way spares each run the start of Java's method handles.
  static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-XDstringConcat=inline", "-Xmaxerrs", "1000", "-XDshould-stop.ifError=FLOW");

  public static void main(String[] args) throws IOException {
    FILES.setLocation(StandardLocation.CLASS_PATH, List.of());
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
    System.out.println("ready");
    for (String line; (line = requests.readLine()) != null; ) {
      String[] texts = line.split(" ", -1);
      Arrays.setAll(texts, index -> URLDecoder.decode(texts[index], StandardCharsets.UTF_8));
      System.out.println(compile(texts));
    }
  }

  static String compile(String[] texts) throws IOException {
    List<JavaFileObject> sources = new ArrayList<>();
    for (int index = 0; index < texts.length; index += 2) sources.add(source(index, texts[index], texts[index + 1]));
    Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
    DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();
    JavacTask task = (JavacTask) JAVAC.getTask(new StringWriter(), inMemory(classes), problems, OPTIONS, null, sources);
    List<String> mains = new ArrayList<>();
    for (Element type : task.analyze()) {
      var path = type instanceof TypeElement ? com.sun.source.util.Trees.instance(task).getPath(type) : null;
      if (path != null && path.getCompilationUnit().getSourceFile().toUri().equals(sources.get(0).toUri())) {
        findMains((TypeElement) type, task, mains);
      }
    }
    if (firstError(problems) == null) task.generate();
    var error = firstError(problems);
    if (error == null) {
      StringJoiner entries = new StringJoiner(",");
      classes.forEach((name, bytes) -> entries.add(quoted(name) + ":\"" + Base64.getEncoder().encodeToString(bytes.toByteArray()) + "\""));
      return "{\"mains\":" + mains + ",\"classes\":{" + entries + "}}";
    }
    String message = error.getMessage(Locale.ROOT).replaceAll("\\s*\n\\s*", "; ").replaceAll(" +", " ");
    var lines = new TreeSet<Long>();
    for (var each : problems.getDiagnostics()) if (each.getKind() == Diagnostic.Kind.ERROR) lines.add(each.getLineNumber());
    return "{\"error\":{\"message\":" + quoted(message) + ",\"file\":" + sources.indexOf(error.getSource()) + ",\"line\":" + error.getLineNumber() + ",\"lines\":" + lines + "}}";
  }

  static Diagnostic<? extends JavaFileObject> firstError(DiagnosticCollector<JavaFileObject> problems) {
    return problems.getDiagnostics().stream().filter(each -> each.getKind() == Diagnostic.Kind.ERROR).findFirst().orElse(null);
  }

  /** A public class's main is the program's, where a helper has one too. */
  static void findMains(TypeElement type, JavacTask task, List<String> mains) {
    for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
      if (!method.getSimpleName().contentEquals("main")) continue;
      boolean isPublicTop = type.getModifiers().contains(Modifier.PUBLIC) && !type.getNestingKind().isNested();
      boolean isFirst = isPublicTop && !(mains.size() > 0 && mains.get(0).equals(quoted("FizzbuzzBatch")));
      mains.add(isFirst ? 0 : mains.size(), quoted(task.getElements().getBinaryName(type).toString()));
    }
    for (TypeElement inner : ElementFilter.typesIn(type.getEnclosedElements())) findMains(inner, task, mains);
  }

  static JavaFileObject source(int index, String name, String text) {
    return new SimpleJavaFileObject(URI.create("memory:/" + index + "/" + encoded(name)), JavaFileObject.Kind.SOURCE) {
      public CharSequence getCharContent(boolean ignoresErrors) { return text; }
      // Java wants a file named after its public class, and learning platforms rename files.
      public boolean isNameCompatible(String className, Kind kind) { return !className.endsWith("-info"); }
    };
  }

  static JavaFileManager inMemory(Map<String, ByteArrayOutputStream> classes) {
    return new ForwardingJavaFileManager<JavaFileManager>(FILES) {
      public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject source) {
        return new SimpleJavaFileObject(URI.create("memory:/" + encoded(name)), kind) {
          public OutputStream openOutputStream() { return classes.computeIfAbsent(name, key -> new ByteArrayOutputStream()); }
        };
      }
    };
  }

  static String encoded(String text) { return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20"); }
  static String quoted(String text) { return "\"" + encoded(text) + "\""; }
}
