#pragma once

#include "sound/desk.h"

#include <QWidget>

class QButtonGroup;

namespace sfx {

/// The five filters of the open sfx.
class FilterBox : public QWidget {
    Q_OBJECT

public:
    explicit FilterBox(sound::Desk& desk);

    void refresh();

private:
    void setLevel(int filter, int level);

    sound::Desk& m_desk;
    QList<QButtonGroup*> m_filters;
};

} // namespace sfx
