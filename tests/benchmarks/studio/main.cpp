#include "measures.h"

#include <QApplication>

#include <cstdio>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QString mode = QApplication::arguments().value(1);
    const QString argument = QApplication::arguments().value(2);
    const QMap<QString, int (*)(const QString&)> onCarts{{"studio", measures::beStudio},
                                                         {"start", measures::measureStart},
                                                         {"edits", measures::measureEdits},
                                                         {"loaded", measures::measureLoadedEdits},
                                                         {"project", measures::measureProject},
                                                         {"history", measures::measureHistory},
                                                         {"hour", measures::measureHour},
                                                         {"past", measures::measurePast},
                                                         {"condition", measures::measureCondition},
                                                         {"strokes", measures::measureStrokes}};
    if (onCarts.contains(mode) && !argument.isEmpty())
        return onCarts[mode](argument);
    if (const int seconds = QApplication::arguments().value(3).toInt(); mode == "playtest" && seconds > 0)
        return measures::measurePlaytest(argument, seconds);
    if (mode == "sound" && argument.toInt() > 0)
        return measures::measureSound(argument.toInt());
    if (mode == "slow" && argument.toInt() > 0)
        return measures::measureSlowStartUp(argument.toInt());
    if (mode == "panels" && argument.toInt() > 0)
        return measures::measurePanels(argument.toInt());
    std::fputs("Usage, under scripts/headless: cartwright-studio-benchmark\n"
               "  start CART       launch to a drawn window, and the most memory used in play\n"
               "  sound SECONDS    delay from sfx() to the output, its drift, and breaks in the sound\n"
               "  edits CART       from an edit to the frame that shows it, and the pace of a drag\n"
               "  slow SECONDS     the same for a cart whose start-up takes that long\n"
               "  loaded CART      the same, once another cart has loaded it\n"
               "  strokes CART     from a stroke in a picture asset to the frame that shows it\n"
               "  project CART     opening its project, or with \"large\" one of 64 carts and 1,000 includes\n"
               "  panels SECONDS   frames shown of a cart at full load, with the profiler and debugger in sight\n"
               "  hour CART        memory over an hour of random play and edits, with every panel in sight\n"
               "  history CART     memory for five minutes of random play, and seeking in it\n"
               "  past CART        stepping back, last writes and a log point in those five minutes\n"
               "  condition CART   a frame with a conditional breakpoint on its busiest line\n"
               "  playtest CART N  N seconds of playtest, and the lines that random buttons reach in that time\n",
               stderr);
    return 2;
}
