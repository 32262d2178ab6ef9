#pragma once

#include <QSplitter>

#include <functional>

namespace common {

/// Two parts, of which one has a size of its own and the other takes the rest. That size follows the window until the
/// user drags the handle. The studio remembers it by the object's name.
class Splitter : public QSplitter {
    Q_OBJECT

public:
    /// `usual` gives the size of the part with the index `sized`.
    Splitter(Qt::Orientation orientation, const QString& name, int sized, std::function<int()> usual);

    /// 0 goes back to the usual size.
    void setChosenSize(int size);

signals:
    void sizeChosen(int size);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void apportion();

    int m_sized;
    std::function<int()> m_usual;
    int m_chosen = 0;
};

} // namespace common
