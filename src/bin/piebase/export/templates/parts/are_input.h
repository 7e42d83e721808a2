  wide second = number(0, 1), plies = number(0, EXPORT_MAX_Kull);
  wide i = number(0, 4), j = number(0, 4), x = number(0, 4), y = number(0, 4);
  need(!more());
