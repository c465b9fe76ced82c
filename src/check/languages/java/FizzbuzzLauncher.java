import java.lang.reflect.*;

/** Starts a main as Java 25 does: static or not, with arguments or none. Its own first argument is the class. */
class FizzbuzzLauncher {
  public static void main(String[] args) throws Throwable {
    Class<?> type = Class.forName(args[0], false, FizzbuzzLauncher.class.getClassLoader());
    Method main = null;
    for (Method each : type.getDeclaredMethods()) {
      if (!each.getName().equals("main") || each.getReturnType() != void.class || Modifier.isPrivate(each.getModifiers())) continue;
      boolean takesArguments = each.getParameterCount() == 1 && each.getParameterTypes()[0] == String[].class;
      if (takesArguments || main == null && each.getParameterCount() == 0) main = each;
    }
    if (main == null) throw new NoSuchMethodException("main");
    main.setAccessible(true);
    try {
      Object owner = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        owner = constructor.newInstance();
      }
      if (main.getParameterCount() == 0) main.invoke(owner);
      else main.invoke(owner, (Object) java.util.Arrays.copyOfRange(args, 1, args.length));
    } catch (InvocationTargetException thrown) {
      throw thrown.getCause();
    }
  }
}
