#pragma once

#include <QDialog>

class QLineEdit;
class QRadioButton;

namespace panels {

/// Asks what a new check is called, and what it demands.
class CheckDialog : public QDialog {
    Q_OBJECT

public:
    /// `note` is shown unless it is empty.
    CheckDialog(const QString& name, const QString& note, QWidget* parent);

    QString name() const;
    bool expectsPictures() const;

private:
    QLineEdit* m_name;
    QRadioButton* m_same;
};

} // namespace panels
