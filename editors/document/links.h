#pragma once

#include "lang/syntax/diagnostic.h"

#include <QObject>

namespace document {

/// Lets one editor lead to another without knowing it. Whoever wants a thing shown emits the signal.
class Links : public QObject {
    Q_OBJECT

public:
    explicit Links(QObject* parent = nullptr);

signals:
    void showCode(const lang::Position& position);
    void showSprite(int sprite);
    void showColour(int colour);
    void showSfx(int sfx);
    void showPattern(int pattern);
    void playSfx(int sfx);
    /// The selection in the code editor changed. The two are equal if there is none.
    void codeSelected(const lang::Position& from, const lang::Position& to);
};

} // namespace document
