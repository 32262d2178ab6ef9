#pragma once

#include "sound/sound_model.h"

#include <QWidget>

class QButtonGroup;

namespace sfx {

/// The five filters of the open sfx.
class FilterBox : public QWidget {
    Q_OBJECT

public:
    explicit FilterBox(sound::SoundModel& model);

    void refresh();

private:
    void setLevel(int filter, int level);

    sound::SoundModel& m_model;
    QList<QButtonGroup*> m_filters;
};

} // namespace sfx
