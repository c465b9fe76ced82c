Print(Hello)
