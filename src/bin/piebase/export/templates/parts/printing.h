/* What was read is printed again, and must come out as it stands in the file from here on. */
static unsigned char *printed;
static void compare(int c);

static void print_number(EXPORT_NUMBER n) {
  if (n > 9) print_number(n / 10);
  compare((int)('0' + n % 10));
}

/* As printf, but with only what we print. %d stands for any of our numbers. */
static void print(const char *format, ...) {
  va_list values;
  va_start(values, format);
  for (; *format; format++) {
    if (*format != '%' || *++format == '%') {
      compare((unsigned char)*format);
    } else if (*format == 's') {
      for (const char *c = va_arg(values, const char *); *c; c++) compare((unsigned char)*c);
    /* export: if Character */
    } else if (*format == 'c') {
      compare(va_arg(values, int));
    /* export: end */
    } else {
      print_number(va_arg(values, EXPORT_NUMBER));
    }
  }
  va_end(values);
}

