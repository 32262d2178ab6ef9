<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>api</name>
    <message>
        <source>Addresses</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Sprites 0 to 127.</source>
        <translation>スプライト0〜127。</translation>
    </message>
    <message>
        <source>A row of the sheet is 64 bytes, and the left pixel of each pair is in the low four bits.</source>
        <translation>シートの1行は64バイトで、2ピクセルのうち左が下位4ビットに入ります。</translation>
    </message>
    <message>
        <source>Sprites 128 to 255, and rows 32 to 63 of the map.</source>
        <translation>スプライト128〜255と、マップの32〜63行目。</translation>
    </message>
    <message>
        <source>They are the same bytes, so a cart uses them for one or the other.</source>
        <translation>同じバイトを共有するため、どちらか一方に使います。</translation>
    </message>
    <message>
        <source>Rows 0 to 31 of the map.</source>
        <translation>マップの0〜31行目。</translation>
    </message>
    <message>
        <source>A row is 128 tiles, of a byte each.</source>
        <translation>1行は128タイルで、1タイルは1バイトです。</translation>
    </message>
    <message>
        <source>The flags of the sprites, a byte each.</source>
        <translation>スプライトのフラグ（各1バイト）。</translation>
    </message>
    <message>
        <source>The 64 patterns of the music, 4 bytes each.</source>
        <translation>音楽の64パターン（各4バイト）。</translation>
    </message>
    <message>
        <source>The 64 sounds, 68 bytes each.</source>
        <translation>64個のサウンド（各68バイト）。</translation>
    </message>
    <message>
        <source>Each has 32 notes of 2 bytes, and then its filters, its speed and the two ends of its loop.</source>
        <translation>2バイトの音符32個に続いて、フィルター、速度、ループの始点と終点が並びます。</translation>
    </message>
    <message>
        <source>Free memory.</source>
        <translation>自由に使えるメモリ。</translation>
    </message>
    <message>
        <source>It is kept over `load` and `run`, so carts pass data to each other here.</source>
        <translation>`load`や`run`の後も残るため、カート間のデータの受け渡しに使えます。</translation>
    </message>
    <message>
        <source>The custom font, or else free memory.</source>
        <translation>カスタムフォント。使わなければ自由なメモリです。</translation>
    </message>
    <message>
        <source>Character c is the 8 rows from `0x5600+c*8`, with bit 0 at the left.</source>
        <translation>文字cは`0x5600+c*8`からの8行で、ビット0が左端です。</translation>
    </message>
    <message>
        <source>The first five bytes are its width, its width from code 128 on, its height, and its x and y offset.</source>
        <translation>最初の5バイトは、幅、コード128以降の幅、高さ、xとyのオフセットです。</translation>
    </message>
    <message>
        <source>The saved data: the 64 numbers of `dget` and `dset`.</source>
        <translation>セーブデータ。`dget`と`dset`の64個の数値です。</translation>
    </message>
    <message>
        <source>After `cartdata`, whatever is written here is saved.</source>
        <translation>`cartdata`の後は、ここに書いた内容が保存されます。</translation>
    </message>
    <message>
        <source>The draw palette, as `pal` and `palt` set it.</source>
        <translation>描画パレット。`pal`と`palt`で設定されます。</translation>
    </message>
    <message>
        <source>Adding `0x10` makes a colour transparent in sprites.</source>
        <translation>`0x10`を足すと、その色はスプライトで透明になります。</translation>
    </message>
    <message>
        <source>The display palette, as `pal(a,b,1)` sets it.</source>
        <translation>表示パレット。`pal(a,b,1)`で設定されます。</translation>
    </message>
    <message>
        <source>Adding 128 picks one of the 16 hidden colours.</source>
        <translation>128を足すと、隠し色16色のひとつになります。</translation>
    </message>
    <message>
        <source>The clip box: left, top, right and bottom.</source>
        <translation>クリップ範囲（左、上、右、下）。</translation>
    </message>
    <message>
        <source>The x at which a new line of text starts.</source>
        <translation>テキストの新しい行が始まるx座標。</translation>
    </message>
    <message>
        <source>The pen colour.</source>
        <translation>ペンの色。</translation>
    </message>
    <message>
        <source>The high four bits are the second colour of a fill pattern.</source>
        <translation>上位4ビットは塗りパターンの2色目です。</translation>
    </message>
    <message>
        <source>The x and y of the text cursor.</source>
        <translation>テキストカーソルのxとy。</translation>
    </message>
    <message>
        <source>The x and y of the camera, 2 bytes each.</source>
        <translation>カメラのxとy（各2バイト）。</translation>
    </message>
    <message>
        <source>The screen mode.</source>
        <translation>画面モード。</translation>
    </message>
    <message>
        <source>1 and 2 stretch it across and down, and 3 gives 64×64. 5 to 7 mirror it, 129 to 131 flip it, and 133 to 135 turn it.</source>
        <translation>1と2は横と縦に引き伸ばし、3は64×64にします。5〜7は鏡像、129〜131は反転、133〜135は回転です。</translation>
    </message>
    <message>
        <source>Mouse and keyboard.</source>
        <translation>マウスとキーボード。</translation>
    </message>
    <message>
        <source>1 turns them on, for `stat(30)` to `stat(39)`. Add 2 to make the mouse&apos;s buttons those of `btn`, and 4 to lock the pointer.</source>
        <translation>1で有効になり、`stat(30)`〜`stat(39)`で読めます。2を足すとマウスボタンが`btn`になり、4を足すとポインターをロックします。</translation>
    </message>
    <message>
        <source>What is kept when the cart stops.</source>
        <translation>カートが止まっても残す状態。</translation>
    </message>
    <message>
        <source>1 keeps the palettes, and `0x20` the fill pattern.</source>
        <translation>1はパレットを、`0x20`は塗りパターンを残します。</translation>
    </message>
    <message>
        <source>Pausing the sound.</source>
        <translation>サウンドの一時停止。</translation>
    </message>
    <message>
        <source>1 halts it now, and 2 lets it play on in the pause menu.</source>
        <translation>1はすぐに止め、2はポーズメニュー中も鳴らし続けます。</translation>
    </message>
    <message>
        <source>1 keeps the next press of pause from opening the menu.</source>
        <translation>1にすると、次のポーズボタンでメニューが開きません。</translation>
    </message>
    <message>
        <source>The fill pattern, as `fillp` sets it.</source>
        <translation>塗りパターン。`fillp`で設定されます。</translation>
    </message>
    <message>
        <source>In the third byte, 1 makes it transparent, 2 puts it on sprites, and 4 uses the second palette for shapes.</source>
        <translation>3バイト目は、1で透明に、2でスプライトにも適用、4で図形に第2パレットを使います。</translation>
    </message>
    <message>
        <source>What a colour argument may carry.</source>
        <translation>色の引数に含められる指定。</translation>
    </message>
    <message>
        <source>With 1 it may hold a fill pattern, and with 2 it may ask for the outside of a shape to be filled.</source>
        <translation>1なら塗りパターンを含められ、2なら図形の外側を塗るよう指定できます。</translation>
    </message>
    <message>
        <source>1 means that `line` has no last point to go on from.</source>
        <translation>1は、`line`に続きの始点がないことを表します。</translation>
    </message>
    <message>
        <source>Switches for drawing and printing.</source>
        <translation>描画と表示のスイッチ。</translation>
    </message>
    <message>
        <source>2 allows circles of even width, 4 drops the line break after `print`, and 8 makes `map` draw sprite 0.</source>
        <translation>2は偶数幅の円を許可し、4は`print`の後の改行をなくし、8は`map`でスプライト0も描きます。</translation>
    </message>
    <message>
        <source>`0x10` makes reads out of range give the bytes from `0x5f59`, `0x20` turns off the PCM filter, `0x40` stops text from scrolling, and `0x80` wraps it.</source>
        <translation>`0x10`は範囲外の読み取りで`0x5f59`からのバイトを返し、`0x20`はPCMフィルターを切り、`0x40`はテキストのスクロールを止め、`0x80`は折り返します。</translation>
    </message>
    <message>
        <source>1 keeps PICO-8&apos;s editors from copying the cart over memory.</source>
        <translation>1にすると、PICO-8のエディターがカートの内容でメモリを上書きしません。</translation>
    </message>
    <message>
        <source>The width and height at which `tline` wraps, in tiles.</source>
        <translation>`tline`が繰り返す幅と高さ（タイル単位）。</translation>
    </message>
    <message>
        <source>The x and y that `tline` adds, in tiles.</source>
        <translation>`tline`が加えるxとy（タイル単位）。</translation>
    </message>
    <message>
        <source>The x and y at which the last `line` ended, 2 bytes each.</source>
        <translation>最後の`line`の終点のxとy（各2バイト）。</translation>
    </message>
    <message>
        <source>Half speed for sound, with a bit for each channel.</source>
        <translation>サウンドの半速再生（チャンネルごとに1ビット）。</translation>
    </message>
    <message>
        <source>Reverb, with a bit for each channel.</source>
        <translation>リバーブ（チャンネルごとに1ビット）。</translation>
    </message>
    <message>
        <source>Distortion, with a bit for each channel.</source>
        <translation>ディストーション（チャンネルごとに1ビット）。</translation>
    </message>
    <message>
        <source>Dampening, with a bit for each channel.</source>
        <translation>高音の減衰（チャンネルごとに1ビット）。</translation>
    </message>
    <message>
        <source>The state of `rnd`.</source>
        <translation>`rnd`の内部状態。</translation>
    </message>
    <message>
        <source>Putting these bytes back repeats the same random numbers.</source>
        <translation>このバイトを元に戻すと、同じ乱数が繰り返されます。</translation>
    </message>
    <message>
        <source>The buttons that are held, a byte for each player.</source>
        <translation>押されているボタン（プレイヤーごとに1バイト）。</translation>
    </message>
    <message>
        <source>Where the sprites are read from.</source>
        <translation>スプライトを読む場所。</translation>
    </message>
    <message>
        <source>0 is the sheet and `0x60` the screen. `0x80`, `0xa0`, `0xc0` and `0xe0` are in the upper memory.</source>
        <translation>0はシート、`0x60`は画面です。`0x80`、`0xa0`、`0xc0`、`0xe0`は上位メモリです。</translation>
    </message>
    <message>
        <source>Where drawing goes.</source>
        <translation>描画先。</translation>
    </message>
    <message>
        <source>Where the map starts, in pages of 256 bytes.</source>
        <translation>マップの開始位置（256バイトのページ単位）。</translation>
    </message>
    <message>
        <source>It is `0x20` at first. From `0x80` on, the map is in the upper memory.</source>
        <translation>初期値は`0x20`です。`0x80`以上ではマップは上位メモリに置かれます。</translation>
    </message>
    <message>
        <source>The width of the map in tiles, where 0 is 256.</source>
        <translation>マップの幅（タイル単位。0は256）。</translation>
    </message>
    <message>
        <source>The style that each `print` starts with, if 1 is set.</source>
        <translation>1が立っているとき、各`print`の初期スタイル。</translation>
    </message>
    <message>
        <source>Add 2 for padding, 4 wide, 8 tall, `0x10` a background, `0x20` inverted, `0x40` stripes, and `0x80` the custom font.</source>
        <translation>2は余白、4は横倍、8は縦倍、`0x10`は背景、`0x20`は反転、`0x40`は縞、`0x80`はカスタムフォントです。</translation>
    </message>
    <message>
        <source>The width of a character, and its height in the high four bits.</source>
        <translation>文字の幅。上位4ビットは高さです。</translation>
    </message>
    <message>
        <source>The width of a glyph, and the tab stops in the high four bits.</source>
        <translation>グリフの幅。上位4ビットはタブ位置です。</translation>
    </message>
    <message>
        <source>The x offset of text, and its y offset in the high four bits.</source>
        <translation>テキストのxオフセット。上位4ビットはyオフセットです。</translation>
    </message>
    <message>
        <source>The frames until `btnp` first repeats.</source>
        <translation>`btnp`が最初にリピートするまでのフレーム数。</translation>
    </message>
    <message>
        <source>0 stands for 15, and 255 for never.</source>
        <translation>0は15を、255はリピートなしを表します。</translation>
    </message>
    <message>
        <source>The frames between the repeats of `btnp`, where 0 is 4.</source>
        <translation>`btnp`のリピート間隔のフレーム数（0は4）。</translation>
    </message>
    <message>
        <source>The bits of a colour that drawing writes, and in the high four those that it reads.</source>
        <translation>描画で書き込む色のビット。上位4ビットは読み取るビットです。</translation>
    </message>
    <message>
        <source>The mode for more than 16 colours.</source>
        <translation>16色を超える表示のモード。</translation>
    </message>
    <message>
        <source>`0x10` gives the chosen scan lines the second palette, and `0x30` plus a colour turns that colour into a gradient of it.</source>
        <translation>`0x10`は選んだ走査線に第2パレットを使い、`0x30`に色を足すとその色が第2パレットのグラデーションになります。</translation>
    </message>
    <message>
        <source>The second palette, as `pal(a,b,2)` sets it.</source>
        <translation>第2パレット。`pal(a,b,2)`で設定されます。</translation>
    </message>
    <message>
        <source>A bit for each scan line, for the mode in `0x5f5f`.</source>
        <translation>`0x5f5f`のモードで使う、走査線ごとの1ビット。</translation>
    </message>
    <message>
        <source>The 128 GPIO pins.</source>
        <translation>128本のGPIOピン。</translation>
    </message>
    <message>
        <source>A web export shares them with its page, as `pico8_gpio`.</source>
        <translation>Webエクスポートでは、`pico8_gpio`としてページと共有されます。</translation>
    </message>
    <message>
        <source>The screen.</source>
        <translation>画面。</translation>
    </message>
    <message>
        <source>A row is 64 bytes, and the left pixel of each pair is in the low four bits.</source>
        <translation>1行は64バイトで、2ピクセルのうち左が下位4ビットに入ります。</translation>
    </message>
    <message>
        <source>The upper memory, which is free.</source>
        <translation>自由に使える上位メモリ。</translation>
    </message>
    <message>
        <source>It is kept over `load` and `run`. As numbers these addresses are negative, so mind the limits of loops.</source>
        <translation>`load`や`run`の後も残ります。これらのアドレスは数値としては負なので、ループの上限に注意してください。</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>statの番号</translation>
    </message>
    <message>
        <source>The memory that the cart&apos;s values take, in KiB out of 2048.</source>
        <translation>カートの値が使うメモリ（KiB、上限2048）。</translation>
    </message>
    <message>
        <source>The CPU used so far in this frame, where 1 is all of it.</source>
        <translation>このフレームでここまでに使ったCPU（1で100%）。</translation>
    </message>
    <message>
        <source>The part of the CPU that PICO-8&apos;s own calls have used.</source>
        <translation>CPUのうち、PICO-8の命令が使った分。</translation>
    </message>
    <message>
        <source>The number of the current display.</source>
        <translation>現在のディスプレイの番号。</translation>
    </message>
    <message>
        <source>The clipboard&apos;s text, once the player has pressed Ctrl+V.</source>
        <translation>クリップボードのテキスト（プレイヤーがCtrl+Vを押した後）。</translation>
    </message>
    <message>
        <source>The version of PICO-8.</source>
        <translation>PICO-8のバージョン。</translation>
    </message>
    <message>
        <source>The parameter that `load` or `run` was given.</source>
        <translation>`load`や`run`に渡されたパラメーター。</translation>
    </message>
    <message>
        <source>The frame rate now.</source>
        <translation>現在のフレームレート。</translation>
    </message>
    <message>
        <source>The frame rate that the cart aims for.</source>
        <translation>カートが目標とするフレームレート。</translation>
    </message>
    <message>
        <source>The frame rate of the host.</source>
        <translation>ホストのフレームレート。</translation>
    </message>
    <message>
        <source>How many displays there are.</source>
        <translation>ディスプレイの数。</translation>
    </message>
    <message>
        <source>The box of the pause menu: left, top, right and bottom.</source>
        <translation>ポーズメニューの範囲（左、上、右、下）。</translation>
    </message>
    <message>
        <source>Older and coarser forms of `stat(46)` to `stat(56)`.</source>
        <translation>`stat(46)`〜`stat(56)`の、古くて粗い形。</translation>
    </message>
    <message>
        <source>Whether a key is held, by the scancode in the second argument.</source>
        <translation>キーが押されているか（第2引数はスキャンコード）。</translation>
    </message>
    <message>
        <source>Whether a typed key is waiting.</source>
        <translation>入力されたキーが待っているか。</translation>
    </message>
    <message>
        <source>It needs `poke(0x5f2d,1)`.</source>
        <translation>`poke(0x5f2d,1)`が必要です。</translation>
    </message>
    <message>
        <source>The next typed key, as a string.</source>
        <translation>次に入力されたキー（文字列）。</translation>
    </message>
    <message>
        <source>The mouse&apos;s x.</source>
        <translation>マウスのx。</translation>
    </message>
    <message>
        <source>The mouse&apos;s y.</source>
        <translation>マウスのy。</translation>
    </message>
    <message>
        <source>The mouse&apos;s buttons: 1 left, 2 right and 4 middle.</source>
        <translation>マウスボタン（1は左、2は右、4は中）。</translation>
    </message>
    <message>
        <source>How far the mouse&apos;s wheel has turned.</source>
        <translation>マウスホイールの回転量。</translation>
    </message>
    <message>
        <source>How far the mouse has moved, across and down.</source>
        <translation>マウスの横と縦の移動量。</translation>
    </message>
    <message>
        <source>It needs the pointer locked, by `poke(0x5f2d,5)`.</source>
        <translation>`poke(0x5f2d,5)`でポインターをロックする必要があります。</translation>
    </message>
    <message>
        <source>The sound on each of the channels 0 to 3, or -1.</source>
        <translation>チャンネル0〜3で鳴っているサウンド（なければ-1）。</translation>
    </message>
    <message>
        <source>The note on each of the channels 0 to 3, or -1.</source>
        <translation>チャンネル0〜3で鳴っている音符の位置（なければ-1）。</translation>
    </message>
    <message>
        <source>The pattern of the music that is playing.</source>
        <translation>再生中の音楽のパターン。</translation>
    </message>
    <message>
        <source>How many patterns the music has played.</source>
        <translation>音楽が再生したパターンの数。</translation>
    </message>
    <message>
        <source>How many ticks the music is into its pattern.</source>
        <translation>現在のパターンで進んだティック数。</translation>
    </message>
    <message>
        <source>Whether music is playing.</source>
        <translation>音楽が再生中かどうか。</translation>
    </message>
    <message>
        <source>The date and time in UTC: year, month, day, hour, minute and second.</source>
        <translation>UTCの日時（年、月、日、時、分、秒）。</translation>
    </message>
    <message>
        <source>The local date and time: year, month, day, hour, minute and second.</source>
        <translation>現地の日時（年、月、日、時、分、秒）。</translation>
    </message>
    <message>
        <source>The memory in use, with its garbage.</source>
        <translation>使用中のメモリ（ガベージを含む）。</translation>
    </message>
    <message>
        <source>The label of the breadcrumb that `load` was given, or nil.</source>
        <translation>`load`に渡されたブレッドクラムのラベル（なければnil）。</translation>
    </message>
    <message>
        <source>The cart&apos;s id on the BBS, or nil.</source>
        <translation>BBSでのカートのID（なければnil）。</translation>
    </message>
    <message>
        <source>The name of the web site that the cart runs on, or 0.</source>
        <translation>カートが動いているWebサイトの名前（なければ0）。</translation>
    </message>
    <message>
        <source>How many PCM samples are still waiting to be played.</source>
        <translation>再生待ちのPCMサンプルの数。</translation>
    </message>
    <message>
        <source>How many PCM samples a cart should keep waiting.</source>
        <translation>カートが用意しておくべきPCMサンプルの数。</translation>
    </message>
    <message>
        <source>Whether the cart is being stepped frame by frame.</source>
        <translation>コマ送りで実行中かどうか。</translation>
    </message>
    <message>
        <source>Whether a dropped file has data left, for `serial(0x800)`.</source>
        <translation>ドロップされたファイルに`serial(0x800)`で読めるデータが残っているか。</translation>
    </message>
    <message>
        <source>Whether a dropped picture has data left, for `serial(0x802)`.</source>
        <translation>ドロップされた画像に`serial(0x802)`で読めるデータが残っているか。</translation>
    </message>
    <message>
        <source>The current folder.</source>
        <translation>現在のフォルダー。</translation>
    </message>
    <message>
        <source>Control codes</source>
        <translation>制御コード</translation>
    </message>
    <message>
        <source>Stops printing, with no line break.</source>
        <translation>改行せずに表示を終えます。</translation>
    </message>
    <message>
        <source>Repeats the next character P times.</source>
        <translation>次の文字をP回繰り返します。</translation>
    </message>
    <message>
        <source>A parameter is one character: `0` to `9`, and then `a` for 10, `g` for 16, and so on.</source>
        <translation>パラメーターは1文字で、`0`〜`9`の次は`a`が10、`g`が16と続きます。</translation>
    </message>
    <message>
        <source>Puts a background of colour P behind the text.</source>
        <translation>テキストの背景を色Pにします。</translation>
    </message>
    <message>
        <source>Moves right by P minus 16 pixels.</source>
        <translation>Pから16を引いたピクセル数だけ右へ動きます。</translation>
    </message>
    <message>
        <source>Moves down by P minus 16 pixels.</source>
        <translation>Pから16を引いたピクセル数だけ下へ動きます。</translation>
    </message>
    <message>
        <source>Moves right by P minus 16 pixels, and down by Q minus 16.</source>
        <translation>Pから16を引いた分だけ右へ、Qから16を引いた分だけ下へ動きます。</translation>
    </message>
    <message>
        <source>Plays a sound: by its number, or the notes up to the next blank.</source>
        <translation>サウンドを鳴らします（番号、または次の空白までの音符）。</translation>
    </message>
    <message>
        <source>Notes are `a` to `g`, with `#` or `-` and an octave, and `.` is a rest. `s`, `i`, `v` and `x` set speed, instrument, volume and effect.</source>
        <translation>音符は`a`〜`g`で、`#`や`-`とオクターブを付けられ、`.`は休符です。`s`、`i`、`v`、`x`は速度、楽器、音量、エフェクトです。</translation>
    </message>
    <message>
        <source>Goes back by one character.</source>
        <translation>1文字分戻ります。</translation>
    </message>
    <message>
        <source>Goes on to the next tab stop.</source>
        <translation>次のタブ位置へ進みます。</translation>
    </message>
    <message>
        <source>Starts a new line.</source>
        <translation>改行します。</translation>
    </message>
    <message>
        <source>Draws the character C over the last one, as an accent.</source>
        <translation>文字Cをアクセントとして直前の文字に重ねます。</translation>
    </message>
    <message>
        <source>It stands `P%4-2` pixels to the right of that, and `P\4-8` below.</source>
        <translation>位置は右へ`P%4-2`、下へ`P\4-8`ピクセルです。</translation>
    </message>
    <message>
        <source>Sets the colour of the text to P.</source>
        <translation>テキストの色をPにします。</translation>
    </message>
    <message>
        <source>Goes back to the start of the line.</source>
        <translation>行の先頭へ戻ります。</translation>
    </message>
    <message>
        <source>Changes to the custom font, at `0x5600`.</source>
        <translation>`0x5600`のカスタムフォントに切り替えます。</translation>
    </message>
    <message>
        <source>Changes to PICO-8&apos;s own font.</source>
        <translation>PICO-8の標準フォントに切り替えます。</translation>
    </message>
    <message>
        <source>Makes the text twice as wide.</source>
        <translation>テキストの幅を2倍にします。</translation>
    </message>
    <message>
        <source>Makes the text twice as tall.</source>
        <translation>テキストの高さを2倍にします。</translation>
    </message>
    <message>
        <source>Draws wide or tall text in stripes.</source>
        <translation>横倍や縦倍のテキストを縞模様で描きます。</translation>
    </message>
    <message>
        <source>Draws the text large and in dots, as on a pinball machine.</source>
        <translation>ピンボールのように、テキストを大きなドットで描きます。</translation>
    </message>
    <message>
        <source>Inverts the text.</source>
        <translation>テキストを反転します。</translation>
    </message>
    <message>
        <source>Pads the background by a pixel, as at first.</source>
        <translation>背景に1ピクセルの余白を付けます（初期状態）。</translation>
    </message>
    <message>
        <source>Draws a solid background.</source>
        <translation>背景を塗りつぶします。</translation>
    </message>
    <message>
        <source>Wraps the text at the edge of the screen.</source>
        <translation>画面の端でテキストを折り返します。</translation>
    </message>
    <message>
        <source>Underlines the text.</source>
        <translation>テキストに下線を引きます。</translation>
    </message>
    <message>
        <source>Outlines the text in colour P.</source>
        <translation>テキストを色Pで縁取ります。</translation>
    </message>
    <message>
        <source>HH is two hexadecimal digits, with a bit for each of the eight neighbours of a pixel.</source>
        <translation>HHは16進2桁で、ピクセルの周囲8方向に1ビットずつ対応します。</translation>
    </message>
    <message>
        <source>Turns off the style C, such as `w` or `i`.</source>
        <translation>`w`や`i`などのスタイルCを解除します。</translation>
    </message>
    <message>
        <source>Waits: 1 is one frame, and each digit up to 9 is twice as long.</source>
        <translation>待ちます。1は1フレームで、9まで1増えるごとに2倍になります。</translation>
    </message>
    <message>
        <source>Waits P frames after each character.</source>
        <translation>1文字ごとにPフレーム待ちます。</translation>
    </message>
    <message>
        <source>Clears the screen to colour P, and goes to its corner.</source>
        <translation>画面を色Pで消去し、左上へ移動します。</translation>
    </message>
    <message>
        <source>Makes this place home, where new lines start.</source>
        <translation>ここを、新しい行が始まるホーム位置にします。</translation>
    </message>
    <message>
        <source>Goes home.</source>
        <translation>ホーム位置へ移動します。</translation>
    </message>
    <message>
        <source>Goes to 4 times P across, and 4 times Q down.</source>
        <translation>横がPの4倍、縦がQの4倍の位置へ移動します。</translation>
    </message>
    <message>
        <source>Wraps the text at 4 times P pixels.</source>
        <translation>Pの4倍のピクセル位置でテキストを折り返します。</translation>
    </message>
    <message>
        <source>Puts a tab stop every 4 times P pixels.</source>
        <translation>Pの4倍のピクセルごとにタブ位置を置きます。</translation>
    </message>
    <message>
        <source>Makes each character P pixels wide.</source>
        <translation>各文字の幅をPピクセルにします。</translation>
    </message>
    <message>
        <source>Makes each character P pixels high.</source>
        <translation>各文字の高さをPピクセルにします。</translation>
    </message>
    <message>
        <source>Draws a glyph of its own, from 16 hexadecimal digits.</source>
        <translation>16進16桁で表した1回限りのグリフを描きます。</translation>
    </message>
    <message>
        <source>Each pair is a row of 8 pixels, with bit 0 at the left.</source>
        <translation>2桁が8ピクセルの1行で、ビット0が左端です。</translation>
    </message>
    <message>
        <source>Draws a glyph of its own, from 8 bytes.</source>
        <translation>8バイトで表した1回限りのグリフを描きます。</translation>
    </message>
    <message>
        <source>As `\^:`, but with padding.</source>
        <translation>`\^:`と同じですが、余白が付きます。</translation>
    </message>
    <message>
        <source>As `\^.`, but with padding.</source>
        <translation>`\^.`と同じですが、余白が付きます。</translation>
    </message>
    <message>
        <source>Writes the next NNNN bytes to the address AAAA, both in hexadecimal.</source>
        <translation>続くNNNNバイトをアドレスAAAAに書き込みます（どちらも16進）。</translation>
    </message>
    <message>
        <source>Writes the rest of the string to the address AAAA, in hexadecimal.</source>
        <translation>文字列の残りを16進のアドレスAAAAに書き込みます。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Define it, and it runs once when the cart starts.</source>
        <translation>定義すると、カートの起動時に1回実行されます。</translation>
    </message>
    <message>
        <source>It comes after all the code of the top level, so it can use functions from any tab.</source>
        <translation>トップレベルのコードがすべて終わってから実行されるので、どのタブの関数も使えます。</translation>
    </message>
    <message>
        <source>its own work counts in the first frame</source>
        <translation>この関数の処理は最初のフレームに計上されます</translation>
    </message>
    <message>
        <source>Define it to move the game on, 30 times a second.</source>
        <translation>定義すると毎秒30回呼ばれ、ゲームを進めます。</translation>
    </message>
    <message>
        <source>When frames take too long it runs twice for each `_draw`, so that the game keeps its pace.</source>
        <translation>フレームの処理が間に合わないときは`_draw`1回につき2回実行され、ゲームの速さを保ちます。</translation>
    </message>
    <message>
        <source>with `_draw`, it must fit in 279,620 cycles</source>
        <translation>`_draw`と合わせて279,620サイクル以内に収める必要があります</translation>
    </message>
    <message>
        <source>Define it in place of `_update` to run 60 times a second.</source>
        <translation>`_update`の代わりに定義すると、毎秒60回実行されます。</translation>
    </message>
    <message>
        <source>with `_draw`, it must fit in 139,810 cycles</source>
        <translation>`_draw`と合わせて139,810サイクル以内に収める必要があります</translation>
    </message>
    <message>
        <source>Define it to paint the screen after each update.</source>
        <translation>定義すると更新のたびに呼ばれ、画面を描画します。</translation>
    </message>
    <message>
        <source>It is skipped when the game falls behind, so keep the game&apos;s rules out of it.</source>
        <translation>処理落ちするとスキップされるので、ゲームのロジックはここに書かないでください。</translation>
    </message>
    <message>
        <source>shares the frame&apos;s cycles with the update</source>
        <translation>フレームのサイクルを更新処理と分け合います</translation>
    </message>
    <message>
        <source>Shows what has been drawn and waits for the next frame.</source>
        <translation>描画した内容を表示し、次のフレームを待ちます。</translation>
    </message>
    <message>
        <source>It is for carts that run a loop of their own and have no `_draw`.</source>
        <translation>`_draw`を持たず、独自のループで動くカート向けです。</translation>
    </message>
    <message>
        <source>gives up the rest of the frame</source>
        <translation>フレームの残り時間を手放します</translation>
    </message>
    <message>
        <source>Keeps an unfinished frame off the screen until the next `flip`.</source>
        <translation>次の`flip`まで、描きかけのフレームを画面に出さないようにします。</translation>
    </message>
    <message>
        <source>nothing extra</source>
        <translation>追加コストなし</translation>
    </message>
    <message>
        <source>The seconds since the cart started.</source>
        <translation>カートが起動してからの秒数です。</translation>
    </message>
    <message>
        <source>It counts updates and not the clock, so it stands still within a frame.</source>
        <translation>時計ではなく更新の回数で数えるため、同じフレームの中では変わりません。</translation>
    </message>
    <message>
        <source>Short for `time`: the seconds since the cart started.</source>
        <translation>`time`の短縮形で、カートが起動してからの秒数です。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>Fills the screen with one colour.</source>
        <translation>画面を1色で塗りつぶします。</translation>
    </message>
    <message>
        <source>It also removes the clip box and puts the text cursor at the top left.</source>
        <translation>クリップ領域も解除し、テキストカーソルを左上に戻します。</translation>
    </message>
    <message>
        <source>0 to 15; black if left out</source>
        <translation>0～15。省略時は黒</translation>
    </message>
    <message>
        <source>2,048 cycles</source>
        <translation>2,048サイクル</translation>
    </message>
    <message>
        <source>Draws one pixel.</source>
        <translation>ピクセルを1つ描きます。</translation>
    </message>
    <message>
        <source>where, from 0 to 127 with the camera at rest</source>
        <translation>位置。カメラが初期位置なら0～127</translation>
    </message>
    <message>
        <source>0 to 15; the pen if left out</source>
        <translation>0～15。省略時はペンの色</translation>
    </message>
    <message>
        <source>The colour of a pixel of the screen.</source>
        <translation>画面のピクセルの色を返します。</translation>
    </message>
    <message>
        <source>It is 0 off the screen and outside the clip box.</source>
        <translation>画面の外とクリップ領域の外では0です。</translation>
    </message>
    <message>
        <source>where; the camera counts</source>
        <translation>位置。カメラの影響を受けます</translation>
    </message>
    <message>
        <source>Draws a straight line, both ends included.</source>
        <translation>両端を含む直線を描きます。</translation>
    </message>
    <message>
        <source>`line(x,y)` goes on from the end of the last line, and `line()` forgets that end.</source>
        <translation>`line(x,y)`は直前の線の終点から続けて描き、`line()`はその終点をリセットします。</translation>
    </message>
    <message>
        <source>one end</source>
        <translation>一方の端</translation>
    </message>
    <message>
        <source>the other end</source>
        <translation>もう一方の端</translation>
    </message>
    <message>
        <source>1 cycle a pixel; 1 for every 8 if it is level or upright</source>
        <translation>1ピクセルにつき1サイクル。水平・垂直なら8ピクセルにつき1</translation>
    </message>
    <message>
        <source>Draws the outline of a rectangle between two corners.</source>
        <translation>2つの角を指定して、四角形の輪郭を描きます。</translation>
    </message>
    <message>
        <source>one corner</source>
        <translation>一方の角</translation>
    </message>
    <message>
        <source>the opposite corner, which is included</source>
        <translation>対角（この点も含みます）</translation>
    </message>
    <message>
        <source>1 cycle for every 8 pixels drawn</source>
        <translation>描画する8ピクセルにつき1サイクル</translation>
    </message>
    <message>
        <source>Fills a rectangle between two corners.</source>
        <translation>2つの角を指定して、四角形を塗りつぶします。</translation>
    </message>
    <message>
        <source>1 cycle for every 8 pixels: 2,048 for the whole screen</source>
        <translation>8ピクセルにつき1サイクル。画面全体で2,048</translation>
    </message>
    <message>
        <source>Draws the outline of a rectangle with round corners.</source>
        <translation>角丸四角形の輪郭を描きます。</translation>
    </message>
    <message>
        <source>Unlike `rect`, it takes a size and not a second corner.</source>
        <translation>`rect`と違い、2つ目の角ではなくサイズを指定します。</translation>
    </message>
    <message>
        <source>the top left</source>
        <translation>左上の位置</translation>
    </message>
    <message>
        <source>the size in pixels</source>
        <translation>サイズ（ピクセル単位）</translation>
    </message>
    <message>
        <source>the radius of the corners; 0 if left out</source>
        <translation>角の半径。省略時は0</translation>
    </message>
    <message>
        <source>about 1 cycle a pixel of the outline</source>
        <translation>輪郭1ピクセルにつき約1サイクル</translation>
    </message>
    <message>
        <source>Fills a rectangle with round corners.</source>
        <translation>角丸四角形を塗りつぶします。</translation>
    </message>
    <message>
        <source>Unlike `rectfill`, it takes a size and not a second corner.</source>
        <translation>`rectfill`と違い、2つ目の角ではなくサイズを指定します。</translation>
    </message>
    <message>
        <source>about 1 cycle for every 8 pixels</source>
        <translation>8ピクセルにつき約1サイクル</translation>
    </message>
    <message>
        <source>Draws the outline of a circle.</source>
        <translation>円の輪郭を描きます。</translation>
    </message>
    <message>
        <source>the centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>the radius; nothing is drawn if it is negative</source>
        <translation>半径。負の値では何も描きません</translation>
    </message>
    <message>
        <source>about 7 cycles for each pixel of radius: 56 at radius 8</source>
        <translation>半径1ピクセルにつき約7サイクル。半径8で56</translation>
    </message>
    <message>
        <source>Fills a circle.</source>
        <translation>円を塗りつぶします。</translation>
    </message>
    <message>
        <source>38 cycles at radius 8, 128 at 16, 700 at 40</source>
        <translation>半径8で38サイクル、16で128、40で700</translation>
    </message>
    <message>
        <source>Draws the outline of the ellipse that fits a rectangle.</source>
        <translation>四角形に内接する楕円の輪郭を描きます。</translation>
    </message>
    <message>
        <source>one corner of the rectangle</source>
        <translation>四角形の一方の角</translation>
    </message>
    <message>
        <source>the opposite corner</source>
        <translation>対角</translation>
    </message>
    <message>
        <source>1.25 cycles a pixel of the outline, clipped or not</source>
        <translation>クリップの有無にかかわらず、輪郭1ピクセルにつき1.25サイクル</translation>
    </message>
    <message>
        <source>Fills the ellipse that fits a rectangle.</source>
        <translation>四角形に内接する楕円を塗りつぶします。</translation>
    </message>
    <message>
        <source>1 cycle for every 8 pixels, and 1 for every 4 of the outline</source>
        <translation>8ピクセルにつき1サイクルと、輪郭4ピクセルにつき1サイクル</translation>
    </message>
    <message>
        <source>Writes text, and returns the x at which it ends.</source>
        <translation>テキストを表示し、その末尾のx座標を返します。</translation>
    </message>
    <message>
        <source>`print(text,col)` writes at the text cursor. `?` is short for it, needs no brackets and takes the rest of the line.</source>
        <translation>`print(text,col)`はテキストカーソルの位置に表示します。短縮形の`?`は括弧が不要で、行の残りすべてを引数にします。</translation>
    </message>
    <message>
        <source>any value; control codes such as `\f8` change its look</source>
        <translation>任意の値。`\f8`などの制御コードで見た目が変わります</translation>
    </message>
    <message>
        <source>the top left; the text cursor if left out</source>
        <translation>左上の位置。省略時はテキストカーソルの位置</translation>
    </message>
    <message>
        <source>76 cycles, and 36 for each character</source>
        <translation>76サイクルと、1文字につき36サイクル</translation>
    </message>
    <message>
        <source>Sets where `print` writes next, and returns the old place and pen.</source>
        <translation>次に`print`が表示する位置を設定し、以前の位置とペンの色を返します。</translation>
    </message>
    <message>
        <source>in pixels; the top left if left out</source>
        <translation>ピクセル単位。省略時は左上</translation>
    </message>
    <message>
        <source>becomes the pen</source>
        <translation>ペンの色になります</translation>
    </message>
    <message>
        <source>Sets the pen, the colour of calls that name none, and returns the old one.</source>
        <translation>ペンの色（色を省略した呼び出しで使われる色）を設定し、以前の色を返します。</translation>
    </message>
    <message>
        <source>0 to 15, plus 16 times the second colour of a fill pattern; 6 if left out</source>
        <translation>0～15。塗りパターンの第2色は16倍して加えます。省略時は6</translation>
    </message>
    <message>
        <source>Shifts all drawing, so that this point is at the top left of the screen.</source>
        <translation>この点が画面の左上に来るように、すべての描画をずらします。</translation>
    </message>
    <message>
        <source>It returns the old position.</source>
        <translation>以前の位置を返します。</translation>
    </message>
    <message>
        <source>in pixels; 0 if left out</source>
        <translation>ピクセル単位。省略時は0</translation>
    </message>
    <message>
        <source>Keeps all drawing inside a box, and returns the old box.</source>
        <translation>すべての描画を四角い領域内に制限し、以前の領域を返します。</translation>
    </message>
    <message>
        <source>`clip()` opens the whole screen again.</source>
        <translation>`clip()`で画面全体に戻ります。</translation>
    </message>
    <message>
        <source>the top left, in screen pixels whatever the camera</source>
        <translation>左上の位置。カメラに関係なく画面のピクセル座標</translation>
    </message>
    <message>
        <source>the size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>true to stay inside the present box as well</source>
        <translation>trueにすると、現在の領域と重なる部分に制限します</translation>
    </message>
    <message>
        <source>nothing extra, and what is clipped away is mostly free</source>
        <translation>追加コストなし。クリップされた部分の描画もほぼコストなし</translation>
    </message>
    <message>
        <source>Makes one colour come out as another.</source>
        <translation>ある色を別の色に置き換えます。</translation>
    </message>
    <message>
        <source>`pal()` undoes every swap, and `pal(table,palette)` makes several at once.</source>
        <translation>`pal()`はすべての置き換えを元に戻し、`pal(table,palette)`は複数をまとめて置き換えます。</translation>
    </message>
    <message>
        <source>the colour that is asked for</source>
        <translation>置き換える元の色</translation>
    </message>
    <message>
        <source>the colour that appears; for the display also the hidden ones, 128 to 143</source>
        <translation>実際に表示される色。表示パレットでは隠し色の128～143も使えます</translation>
    </message>
    <message>
        <source>0 for what is drawn from now on, 1 for the whole display, 2 for fill patterns</source>
        <translation>0は以降の描画、1は画面全体の表示、2は塗りパターン</translation>
    </message>
    <message>
        <source>nothing extra; 4 cycles for each entry of a table</source>
        <translation>追加コストなし。テーブルでは1要素につき4サイクル</translation>
    </message>
    <message>
        <source>Chooses the colours that sprites and the map leave undrawn.</source>
        <translation>スプライトとマップで透明にする色を選びます。</translation>
    </message>
    <message>
        <source>`palt()` goes back to black alone. `palt(bits)` sets all 16, with the highest bit for colour 0.</source>
        <translation>`palt()`で黒だけが透明の状態に戻ります。`palt(bits)`は16色すべてを設定し、最上位ビットが色0に当たります。</translation>
    </message>
    <message>
        <source>0 to 15</source>
        <translation>0～15</translation>
    </message>
    <message>
        <source>true for transparent, false for solid</source>
        <translation>trueで透明、falseで不透明</translation>
    </message>
    <message>
        <source>nothing extra; 4 cycles for a bit mask</source>
        <translation>追加コストなし。ビットマスクでは4サイクル</translation>
    </message>
    <message>
        <source>Sets the 4×4 pattern with which shapes are drawn.</source>
        <translation>図形の描画に使う4×4の塗りパターンを設定します。</translation>
    </message>
    <message>
        <source>`fillp()` goes back to solid. Glyphs such as `▒` and `░` are ready-made patterns.</source>
        <translation>`fillp()`でベタ塗りに戻ります。`▒`や`░`などのグリフは、そのままパターンとして使えます。</translation>
    </message>
    <message>
        <source>16 bits from the top left, each set one in the second colour; add 0.5 to leave those clear</source>
        <translation>左上から順の16ビットで、1のビットは第2色になります。0.5を加えると、その部分は透明になります</translation>
    </message>
    <message>
        <source>nothing extra, now or when drawing</source>
        <translation>設定時も描画時も追加コストなし</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Draws a sprite, or a block of them.</source>
        <translation>スプライトを1つ、または複数まとめて描きます。</translation>
    </message>
    <message>
        <source>0 to 255; the top left one of a block</source>
        <translation>0～255。複数の場合は左上のスプライト</translation>
    </message>
    <message>
        <source>the top left on the screen</source>
        <translation>画面上の左上の位置</translation>
    </message>
    <message>
        <source>the size in sprites, fractions allowed; give both or neither</source>
        <translation>サイズ（スプライト単位、小数も可）。両方指定するか、両方省略します</translation>
    </message>
    <message>
        <source>true to mirror left and right</source>
        <translation>trueで左右反転</translation>
    </message>
    <message>
        <source>true to turn it upside down</source>
        <translation>trueで上下反転</translation>
    </message>
    <message>
        <source>2 cycles a pixel: 128 for one sprite</source>
        <translation>1ピクセルにつき2サイクル。スプライト1つで128</translation>
    </message>
    <message>
        <source>Draws any rectangle of the sprite sheet, stretched to any size.</source>
        <translation>スプライトシートの任意の四角形を、任意のサイズに拡大・縮小して描きます。</translation>
    </message>
    <message>
        <source>its top left on the sheet, in pixels</source>
        <translation>シート上の左上の位置（ピクセル単位）</translation>
    </message>
    <message>
        <source>its size on the sheet</source>
        <translation>シート上のサイズ</translation>
    </message>
    <message>
        <source>the size on the screen; unstretched if left out</source>
        <translation>画面上のサイズ。省略時は等倍</translation>
    </message>
    <message>
        <source>2 cycles for each pixel on the screen</source>
        <translation>画面上の1ピクセルにつき2サイクル</translation>
    </message>
    <message>
        <source>The colour of a pixel of the sprite sheet.</source>
        <translation>スプライトシートのピクセルの色を返します。</translation>
    </message>
    <message>
        <source>0 to 127; outside that the colour is 0</source>
        <translation>0～127。範囲外の色は0</translation>
    </message>
    <message>
        <source>Changes a pixel of the sprite sheet, until the cart is run again.</source>
        <translation>スプライトシートのピクセルを変更します。カートを再実行すると元に戻ります。</translation>
    </message>
    <message>
        <source>0 to 127</source>
        <translation>0～127</translation>
    </message>
    <message>
        <source>Whether a sprite has a flag; or else all its flags, as the bits of a number.</source>
        <translation>スプライトのフラグが立っているかを返します。フラグを省略すると、全フラグを数値のビットとして返します。</translation>
    </message>
    <message>
        <source>the sprite, 0 to 255</source>
        <translation>スプライト番号（0～255）</translation>
    </message>
    <message>
        <source>0 to 7</source>
        <translation>0～7</translation>
    </message>
    <message>
        <source>Changes one flag of a sprite, or all eight.</source>
        <translation>スプライトのフラグを1つ、または8つすべて変更します。</translation>
    </message>
    <message>
        <source>0 to 7; leave it out to set them all from a number</source>
        <translation>0～7。省略すると、数値で全フラグを設定します</translation>
    </message>
    <message>
        <source>true or false for one flag, 0 to 255 for all</source>
        <translation>フラグ1つならtrueかfalse、全フラグなら0～255</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Draws a part of the map, leaving out cells that hold sprite 0.</source>
        <translation>マップの一部を描きます。スプライト0のセルは描きません。</translation>
    </message>
    <message>
        <source>the top left cell</source>
        <translation>左上のセル</translation>
    </message>
    <message>
        <source>where that goes on the screen, in pixels</source>
        <translation>画面上の描画位置（ピクセル単位）</translation>
    </message>
    <message>
        <source>the size in cells; the whole map if left out</source>
        <translation>サイズ（セル単位）。省略時はマップ全体</translation>
    </message>
    <message>
        <source>only sprites that have any of these flag bits</source>
        <translation>これらのフラグビットのいずれかを持つスプライトだけを描きます</translation>
    </message>
    <message>
        <source>128 cycles for each cell on the screen that is not empty</source>
        <translation>画面内の空でないセル1つにつき128サイクル</translation>
    </message>
    <message>
        <source>The old name of `map`.</source>
        <translation>`map`の旧名です。</translation>
    </message>
    <message>
        <source>The sprite in a cell of the map.</source>
        <translation>マップのセルにあるスプライトの番号を返します。</translation>
    </message>
    <message>
        <source>in cells, not pixels; outside the map the sprite is 0</source>
        <translation>ピクセルではなくセル単位。マップの外ではスプライト0</translation>
    </message>
    <message>
        <source>Puts a sprite in a cell of the map, until the cart is run again.</source>
        <translation>マップのセルにスプライトを置きます。カートを再実行すると元に戻ります。</translation>
    </message>
    <message>
        <source>Rows 32 to 63 share their memory with sprites 128 to 255.</source>
        <translation>32～63行は、スプライト128～255とメモリを共有しています。</translation>
    </message>
    <message>
        <source>in cells, not pixels</source>
        <translation>ピクセルではなくセル単位</translation>
    </message>
    <message>
        <source>Draws a line that takes its colours from a path across the map.</source>
        <translation>マップ上をたどって色を取りながら、直線を描きます。</translation>
    </message>
    <message>
        <source>Many of them side by side make turned sprites and floors in perspective.</source>
        <translation>何本も並べると、回転したスプライトや遠近感のある床を描けます。</translation>
    </message>
    <message>
        <source>the start on the screen</source>
        <translation>画面上の始点</translation>
    </message>
    <message>
        <source>the end on the screen</source>
        <translation>画面上の終点</translation>
    </message>
    <message>
        <source>the start on the map, in cells</source>
        <translation>マップ上の始点（セル単位）</translation>
    </message>
    <message>
        <source>the step on the map for each pixel; 1/8 and 0 if left out</source>
        <translation>1ピクセルごとにマップ上を進む量。省略時は1/8と0</translation>
    </message>
    <message>
        <source>4 cycles a pixel</source>
        <translation>1ピクセルにつき4サイクル</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Whether a button is held down.</source>
        <translation>ボタンが押されているかを返します。</translation>
    </message>
    <message>
        <source>`btn()` gives the buttons of the first two players as the bits of a number.</source>
        <translation>`btn()`は、最初の2人のプレイヤーのボタンを数値のビットとして返します。</translation>
    </message>
    <message>
        <source>`⬅️` 0, `➡️` 1, `⬆️` 2, `⬇️` 3, `🅾️` 4, `❎` 5</source>
        <translation>`⬅️` 0、`➡️` 1、`⬆️` 2、`⬇️` 3、`🅾️` 4、`❎` 5</translation>
    </message>
    <message>
        <source>0 to 7; the first if left out</source>
        <translation>0～7。省略時は最初のプレイヤー</translation>
    </message>
    <message>
        <source>8 cycles</source>
        <translation>8サイクル</translation>
    </message>
    <message>
        <source>Whether a button was pressed just now.</source>
        <translation>ボタンが今押されたところかを返します。</translation>
    </message>
    <message>
        <source>A held button counts again after half a second, and then about 7 times a second. `poke(0x5f5c,255)` stops that.</source>
        <translation>押し続けると0.5秒後に再び反応し、その後は毎秒約7回リピートします。`poke(0x5f5c,255)`でリピートを止められます。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Plays a sound effect.</source>
        <translation>効果音を再生します。</translation>
    </message>
    <message>
        <source>0 to 63; -1 stops the channel, and -2 lets its loop run out</source>
        <translation>0～63。-1はチャンネルを停止し、-2はループを解除して最後まで鳴らします</translation>
    </message>
    <message>
        <source>0 to 3; -1 or none picks a free one, and -2 stops this sound wherever it plays</source>
        <translation>0～3。-1か省略で空きチャンネルを選び、-2はこの音を全チャンネルで停止します</translation>
    </message>
    <message>
        <source>the first note, 0 to 31</source>
        <translation>最初のノート（0～31）</translation>
    </message>
    <message>
        <source>how many notes to play</source>
        <translation>再生するノートの数</translation>
    </message>
    <message>
        <source>Plays the music from a pattern on.</source>
        <translation>指定したパターンから音楽を再生します。</translation>
    </message>
    <message>
        <source>0 to 63; -1 stops the music</source>
        <translation>0～63。-1で音楽を停止します</translation>
    </message>
    <message>
        <source>how long it fades in or out, in milliseconds</source>
        <translation>フェードイン・アウトの長さ（ミリ秒）</translation>
    </message>
    <message>
        <source>those that `sfx` should leave to the music, as bits: 7 for the first three</source>
        <translation>`sfx`に使わせず音楽用に確保するチャンネルのビット。最初の3つなら7</translation>
    </message>
    <message>
        <source>Maths</source>
        <translation>数学</translation>
    </message>
    <message>
        <source>Rounds down to a whole number, so that -1.5 becomes -2.</source>
        <translation>小さいほうの整数に切り下げます。-1.5は-2になります。</translation>
    </message>
    <message>
        <source>`x\1` does the same.</source>
        <translation>`x\1`も同じ結果になります。</translation>
    </message>
    <message>
        <source>1 cycle less than a bare call</source>
        <translation>通常の呼び出しより1サイクル少ない</translation>
    </message>
    <message>
        <source>Rounds up to a whole number.</source>
        <translation>整数に切り上げます。</translation>
    </message>
    <message>
        <source>A number without its sign.</source>
        <translation>数値の絶対値を返します。</translation>
    </message>
    <message>
        <source>-1 for a negative number, and otherwise 1, even for 0.</source>
        <translation>負の数なら-1、それ以外は0の場合も含めて1を返します。</translation>
    </message>
    <message>
        <source>The smaller of two numbers.</source>
        <translation>2つの数値の小さいほうを返します。</translation>
    </message>
    <message>
        <source>0 if left out</source>
        <translation>省略時は0</translation>
    </message>
    <message>
        <source>The larger of two numbers.</source>
        <translation>2つの数値の大きいほうを返します。</translation>
    </message>
    <message>
        <source>The middle one of three numbers, which keeps a value between two limits.</source>
        <translation>3つの数値の中央の値を返します。値を上限と下限の間に収めるのに使えます。</translation>
    </message>
    <message>
        <source>The square root; 0 for a negative number.</source>
        <translation>平方根を返します。負の数では0です。</translation>
    </message>
    <message>
        <source>Numbers end at 32767, so the square of a distance over 181 overflows before it gets here.</source>
        <translation>数値の上限は32767なので、181を超える距離の2乗は、この関数に渡す前にオーバーフローします。</translation>
    </message>
    <message>
        <source>28 cycles</source>
        <translation>28サイクル</translation>
    </message>
    <message>
        <source>The cosine of an angle.</source>
        <translation>角度のコサインを返します。</translation>
    </message>
    <message>
        <source>in turns: 1 is a full circle</source>
        <translation>回転数単位。1で1周</translation>
    </message>
    <message>
        <source>The sine of an angle, upside down to suit the screen: `sin(0.25)` is -1.</source>
        <translation>角度のサインを、画面に合わせて上下逆にして返します。`sin(0.25)`は-1です。</translation>
    </message>
    <message>
        <source>The angle of a direction, from 0 to 1, as `cos` and `sin` take it.</source>
        <translation>方向の角度を、`cos`や`sin`で使える0～1の値で返します。</translation>
    </message>
    <message>
        <source>the direction; x comes first, unlike in most languages</source>
        <translation>方向。多くの言語と違い、xが先です</translation>
    </message>
    <message>
        <source>A random number from 0 up to but short of the limit, with a fraction.</source>
        <translation>0以上、上限未満の乱数を小数付きで返します。</translation>
    </message>
    <message>
        <source>1 if left out; or a list, to pick one of its items</source>
        <translation>省略時は1。リストを渡すと要素を1つ選びます</translation>
    </message>
    <message>
        <source>Restarts the random numbers, so that the same seed gives the same ones.</source>
        <translation>乱数を初期化します。同じシードからは同じ乱数列が得られます。</translation>
    </message>
    <message>
        <source>16 cycles</source>
        <translation>16サイクル</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>ビット演算</translation>
    </message>
    <message>
        <source>The bits that are set in both numbers.</source>
        <translation>両方の数値で1になっているビットを返します。</translation>
    </message>
    <message>
        <source>2 cycles less than a bare call; `a&amp;b` takes 1 in all</source>
        <translation>通常の呼び出しより2サイクル少ない。`a&amp;b`なら合計1サイクル</translation>
    </message>
    <message>
        <source>The bits that are set in either number.</source>
        <translation>少なくとも一方の数値で1になっているビットを返します。</translation>
    </message>
    <message>
        <source>2 cycles less than a bare call; `a|b` takes 1 in all</source>
        <translation>通常の呼び出しより2サイクル少ない。`a|b`なら合計1サイクル</translation>
    </message>
    <message>
        <source>The bits that are set in just one of the numbers.</source>
        <translation>一方の数値だけで1になっているビットを返します。</translation>
    </message>
    <message>
        <source>2 cycles less than a bare call; `a^^b` takes 1 in all</source>
        <translation>通常の呼び出しより2サイクル少ない。`a^^b`なら合計1サイクル</translation>
    </message>
    <message>
        <source>Flips all 32 bits, those of the fraction too.</source>
        <translation>小数部も含め、32ビットすべてを反転します。</translation>
    </message>
    <message>
        <source>1 cycle less than a bare call; `~x` takes 1 in all</source>
        <translation>通常の呼び出しより1サイクル少ない。`~x`なら合計1サイクル</translation>
    </message>
    <message>
        <source>Shifts the bits left, doubling the number n times.</source>
        <translation>ビットを左にシフトします。数値をn回2倍にすることになります。</translation>
    </message>
    <message>
        <source>2 cycles less than a bare call; `x&lt;&lt;n` takes 1 in all</source>
        <translation>通常の呼び出しより2サイクル少ない。`x&lt;&lt;n`なら合計1サイクル</translation>
    </message>
    <message>
        <source>Shifts the bits right and keeps the sign, halving the number n times.</source>
        <translation>符号を保ったままビットを右にシフトします。数値をn回半分にすることになります。</translation>
    </message>
    <message>
        <source>2 cycles less than a bare call; `x&gt;&gt;n` takes 1 in all</source>
        <translation>通常の呼び出しより2サイクル少ない。`x&gt;&gt;n`なら合計1サイクル</translation>
    </message>
    <message>
        <source>Shifts the bits right, bringing in zeros.</source>
        <translation>ビットを右にシフトし、空いた桁を0で埋めます。</translation>
    </message>
    <message>
        <source>2 cycles less than a bare call; `x&gt;&gt;&gt;n` takes 1 in all</source>
        <translation>通常の呼び出しより2サイクル少ない。`x&gt;&gt;&gt;n`なら合計1サイクル</translation>
    </message>
    <message>
        <source>Turns all 32 bits left: those that fall out come back on the right.</source>
        <translation>32ビット全体を左に回転します。あふれたビットは右端に戻ります。</translation>
    </message>
    <message>
        <source>2 cycles less than a bare call; `x&lt;&lt;&gt;n` takes 1 in all</source>
        <translation>通常の呼び出しより2サイクル少ない。`x&lt;&lt;&gt;n`なら合計1サイクル</translation>
    </message>
    <message>
        <source>Turns all 32 bits right: those that fall out come back on the left.</source>
        <translation>32ビット全体を右に回転します。あふれたビットは左端に戻ります。</translation>
    </message>
    <message>
        <source>2 cycles less than a bare call; `x&gt;&gt;&lt;n` takes 1 in all</source>
        <translation>通常の呼び出しより2サイクル少ない。`x&gt;&gt;&lt;n`なら合計1サイクル</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Adds a value to a list, and returns the value.</source>
        <translation>リストに値を追加し、その値を返します。</translation>
    </message>
    <message>
        <source>where it goes, moving later items up; the end if left out</source>
        <translation>挿入する位置。以降の要素は後ろにずれます。省略時は末尾</translation>
    </message>
    <message>
        <source>nothing extra at the end; otherwise 2 cycles for each item moved</source>
        <translation>末尾なら追加コストなし。それ以外は、ずれる要素1つにつき2サイクル</translation>
    </message>
    <message>
        <source>Removes the first item that equals a value, closes the gap, and returns the item.</source>
        <translation>値に等しい最初の要素を削除して間を詰め、その要素を返します。</translation>
    </message>
    <message>
        <source>It is safe to delete the present item inside `all` or `foreach`.</source>
        <translation>`all`や`foreach`の中で現在の要素を削除しても安全です。</translation>
    </message>
    <message>
        <source>2 cycles for each item of the list</source>
        <translation>リストの1要素につき2サイクル</translation>
    </message>
    <message>
        <source>Removes the item at an index, closes the gap, and returns the item.</source>
        <translation>指定した位置の要素を削除して間を詰め、その要素を返します。</translation>
    </message>
    <message>
        <source>from 1; the last if left out</source>
        <translation>1から数えます。省略時は末尾</translation>
    </message>
    <message>
        <source>2 cycles for each item moved</source>
        <translation>ずれる要素1つにつき2サイクル</translation>
    </message>
    <message>
        <source>The length of a list, or how often it holds a value.</source>
        <translation>リストの長さ、またはリストに含まれる指定した値の個数を返します。</translation>
    </message>
    <message>
        <source>2 cycles; with a value, 2 for each item</source>
        <translation>2サイクル。値を指定すると1要素につき2サイクル</translation>
    </message>
    <message>
        <source>For a `for` loop over the items of a list, or the characters of a string.</source>
        <translation>リストの要素や文字列の文字を、`for`ループで順に取り出します。</translation>
    </message>
    <message>
        <source>The present item may be deleted on the way.</source>
        <translation>途中で現在の要素を削除してもかまいません。</translation>
    </message>
    <message>
        <source>an empty loop takes 36 cycles up to 16 items, and 2 for each one more</source>
        <translation>空のループで、16要素までは36サイクル、以降は1要素につき2サイクル</translation>
    </message>
    <message>
        <source>Calls a function with each item of a list.</source>
        <translation>リストの各要素を引数にして関数を呼び出します。</translation>
    </message>
    <message>
        <source>takes one item</source>
        <translation>要素を1つ受け取ります</translation>
    </message>
    <message>
        <source>38 cycles and 4 for each item (6 after the 16th), besides the function&apos;s own</source>
        <translation>関数自体のコストに加えて、38サイクルと1要素につき4サイクル（17個目からは6）</translation>
    </message>
    <message>
        <source>For a `for` loop over all keys and values of a table, in no fixed order.</source>
        <translation>テーブルのすべてのキーと値を、`for`ループで順不同に取り出します。</translation>
    </message>
    <message>
        <source>an empty loop takes 18 cycles, and 2 for each entry</source>
        <translation>空のループで、18サイクルと1要素につき2サイクル</translation>
    </message>
    <message>
        <source>For a `for` loop over the indexes and items of a list, up to its first nil.</source>
        <translation>リストのインデックスと要素を、最初のnilまで`for`ループで順に取り出します。</translation>
    </message>
    <message>
        <source>an empty loop takes 18 cycles, and 2 for each item</source>
        <translation>空のループで、18サイクルと1要素につき2サイクル</translation>
    </message>
    <message>
        <source>The key and value that follow a key, or nil after the last.</source>
        <translation>指定したキーの次のキーと値を返します。最後のキーの次はnilです。</translation>
    </message>
    <message>
        <source>nil for the first</source>
        <translation>nilで最初のキー</translation>
    </message>
    <message>
        <source>nothing extra; a loop with it takes 9 cycles less than with `pairs`</source>
        <translation>追加コストなし。これを使うループは`pairs`より9サイクル少なくなります</translation>
    </message>
    <message>
        <source>The index and item that follow an index, as `ipairs` steps through them.</source>
        <translation>`ipairs`と同じ順序で、指定したインデックスの次のインデックスと要素を返します。</translation>
    </message>
    <message>
        <source>A list of its arguments, with their count in the field `n`.</source>
        <translation>引数をリストにして返します。フィールド`n`に個数が入ります。</translation>
    </message>
    <message>
        <source>4 cycles for each value</source>
        <translation>値1つにつき4サイクル</translation>
    </message>
    <message>
        <source>The items of a list as separate values.</source>
        <translation>リストの要素を個別の値として返します。</translation>
    </message>
    <message>
        <source>which of them; all if left out</source>
        <translation>取り出す範囲。省略時はすべて</translation>
    </message>
    <message>
        <source>Its other arguments, from the nth on.</source>
        <translation>残りの引数のうち、n番目以降を返します。</translation>
    </message>
    <message>
        <source>from 1, or back from -1; `&quot;#&quot;` gives their count</source>
        <translation>先頭が1、末尾からは-1。`&quot;#&quot;`で個数を返します</translation>
    </message>
    <message>
        <source>Gives a table its behaviour for operators and missing keys, and returns the table.</source>
        <translation>演算子や存在しないキーに対するテーブルの動作を設定し、そのテーブルを返します。</translation>
    </message>
    <message>
        <source>a table with fields such as `__index`, `__add` and `__call`; nil removes it</source>
        <translation>`__index`、`__add`、`__call`などのフィールドを持つテーブル。nilで解除します</translation>
    </message>
    <message>
        <source>nothing extra, now or for a look-up through `__index`</source>
        <translation>設定時も`__index`経由の参照時も追加コストなし</translation>
    </message>
    <message>
        <source>The metatable of a table, or nil.</source>
        <translation>テーブルのメタテーブル、またはnilを返します。</translation>
    </message>
    <message>
        <source>Reads a field without asking `__index`.</source>
        <translation>`__index`を使わずにフィールドを読み取ります。</translation>
    </message>
    <message>
        <source>Writes a field without telling `__newindex`.</source>
        <translation>`__newindex`を使わずにフィールドに書き込みます。</translation>
    </message>
    <message>
        <source>The length of a list without asking `__len`.</source>
        <translation>`__len`を使わずにリストの長さを返します。</translation>
    </message>
    <message>
        <source>Whether two values are the very same, without asking `__eq`.</source>
        <translation>`__eq`を使わずに、2つの値がまったく同じものかを返します。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>A part of a string.</source>
        <translation>文字列の一部を返します。</translation>
    </message>
    <message>
        <source>from 1, or back from -1</source>
        <translation>先頭が1、末尾からは-1</translation>
    </message>
    <message>
        <source>included; the end if left out</source>
        <translation>この位置も含みます。省略時は末尾</translation>
    </message>
    <message>
        <source>1 cycle for each character of the result</source>
        <translation>結果の1文字につき1サイクル</translation>
    </message>
    <message>
        <source>Cuts a string into a list.</source>
        <translation>文字列を分割してリストにします。</translation>
    </message>
    <message>
        <source>A long list of constants takes far fewer tokens this way.</source>
        <translation>長い定数リストは、この方法でトークンを大幅に減らせます。</translation>
    </message>
    <message>
        <source>one character, a comma if left out; `&quot;&quot;` for single characters, or a number for groups that long</source>
        <translation>1文字。省略時はカンマ。`&quot;&quot;`なら1文字ずつ、数値ならその文字数ずつに分割します</translation>
    </message>
    <message>
        <source>false to leave numbers as strings</source>
        <translation>falseにすると、数値を文字列のままにします</translation>
    </message>
    <message>
        <source>2 cycles for each character</source>
        <translation>1文字につき2サイクル</translation>
    </message>
    <message>
        <source>The string of the characters with these codes.</source>
        <translation>指定した文字コードの文字からなる文字列を返します。</translation>
    </message>
    <message>
        <source>0 to 255</source>
        <translation>0～255</translation>
    </message>
    <message>
        <source>The code of a character of a string, from 0 to 255.</source>
        <translation>文字列中の文字の文字コード（0～255）を返します。</translation>
    </message>
    <message>
        <source>from 1; the first if left out</source>
        <translation>1から数えます。省略時は先頭</translation>
    </message>
    <message>
        <source>how many codes to return</source>
        <translation>返す文字コードの数</translation>
    </message>
    <message>
        <source>2 cycles for each result</source>
        <translation>結果1つにつき2サイクル</translation>
    </message>
    <message>
        <source>Any value as a string.</source>
        <translation>任意の値を文字列にして返します。</translation>
    </message>
    <message>
        <source>1 for hexadecimal, 2 for all 32 bits as a whole number, 3 for both</source>
        <translation>1で16進数、2で32ビット全体を整数として表記、3でその両方</translation>
    </message>
    <message>
        <source>40 cycles; up to 58 for a table</source>
        <translation>40サイクル。テーブルでは最大58</translation>
    </message>
    <message>
        <source>Any value as a string, spelled as plain Lua does: `nil` and not `[nil]`.</source>
        <translation>任意の値を、標準のLuaと同じ表記の文字列にして返します。`[nil]`ではなく`nil`になります。</translation>
    </message>
    <message>
        <source>The number that a string spells, or nothing if it spells none.</source>
        <translation>文字列が表す数値を返します。数値でなければ何も返しません。</translation>
    </message>
    <message>
        <source>True and false become 1 and 0.</source>
        <translation>trueとfalseは1と0になります。</translation>
    </message>
    <message>
        <source>the sum of 1 for hexadecimal without `0x`, 2 to read all 32 bits as a whole number, 4 for 0 on failure</source>
        <translation>次の合計。1は`0x`なしの16進数、2は32ビット全体を整数として読み取り、4は失敗時に0</translation>
    </message>
    <message>
        <source>4 cycles for a string</source>
        <translation>文字列では4サイクル</translation>
    </message>
    <message>
        <source>What kind of value it is: &quot;nil&quot;, &quot;boolean&quot;, &quot;number&quot;, &quot;string&quot;, &quot;table&quot;, &quot;function&quot; or &quot;thread&quot;.</source>
        <translation>値の型を返します。&quot;nil&quot;、&quot;boolean&quot;、&quot;number&quot;、&quot;string&quot;、&quot;table&quot;、&quot;function&quot;、&quot;thread&quot;のいずれかです。</translation>
    </message>
    <message>
        <source>Coroutines</source>
        <translation>コルーチン</translation>
    </message>
    <message>
        <source>Makes a coroutine: a function that can pause itself and go on later.</source>
        <translation>コルーチン（自分で中断し、あとで再開できる関数）を作成します。</translation>
    </message>
    <message>
        <source>It starts at the first `coresume`.</source>
        <translation>最初の`coresume`で開始します。</translation>
    </message>
    <message>
        <source>Runs a coroutine until it yields or ends.</source>
        <translation>コルーチンを、yieldするか終了するまで実行します。</translation>
    </message>
    <message>
        <source>It returns true and what was yielded; or false and a message, as an error inside does not stop the cart.</source>
        <translation>trueとyieldされた値を返します。内部でエラーが起きてもカートは止まらず、falseとメッセージを返します。</translation>
    </message>
    <message>
        <source>the function&apos;s arguments the first time, and later the results of `yield`</source>
        <translation>初回は関数の引数、2回目以降は`yield`の戻り値</translation>
    </message>
    <message>
        <source>38 cycles and 4 for each value that comes back, besides the coroutine&apos;s own</source>
        <translation>コルーチン自体のコストに加えて、38サイクルと戻り値1つにつき4サイクル</translation>
    </message>
    <message>
        <source>Whether a coroutine is &quot;running&quot;, &quot;suspended&quot; or &quot;dead&quot;.</source>
        <translation>コルーチンの状態を&quot;running&quot;、&quot;suspended&quot;、&quot;dead&quot;のいずれかで返します。</translation>
    </message>
    <message>
        <source>Pauses the coroutine that it is in, until the next `coresume`.</source>
        <translation>実行中のコルーチンを、次の`coresume`まで中断します。</translation>
    </message>
    <message>
        <source>what `coresume` returns after its true</source>
        <translation>`coresume`がtrueに続けて返す値</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Reads a byte of memory, from 0 to 255.</source>
        <translation>メモリから1バイト（0～255）を読み取ります。</translation>
    </message>
    <message>
        <source>sprites 0x0000, map 0x2000, flags 0x3000, music 0x3100, sounds 0x3200, free 0x4300, screen 0x6000</source>
        <translation>スプライト 0x0000、マップ 0x2000、フラグ 0x3000、音楽 0x3100、SFX 0x3200、空き 0x4300、画面 0x6000</translation>
    </message>
    <message>
        <source>how many to return</source>
        <translation>返す個数</translation>
    </message>
    <message>
        <source>nothing extra for one, then 2 cycles each; `@address` takes 1 in all</source>
        <translation>1個なら追加コストなし、以降は1個につき2サイクル。`@address`なら合計1サイクル</translation>
    </message>
    <message>
        <source>Reads two bytes of memory as a signed whole number.</source>
        <translation>メモリから2バイトを符号付き整数として読み取ります。</translation>
    </message>
    <message>
        <source>nothing extra for one, then 2 cycles each; `%address` takes 1 in all</source>
        <translation>1個なら追加コストなし、以降は1個につき2サイクル。`%address`なら合計1サイクル</translation>
    </message>
    <message>
        <source>Reads four bytes of memory as a number with its fraction.</source>
        <translation>メモリから4バイトを小数部付きの数値として読み取ります。</translation>
    </message>
    <message>
        <source>nothing extra for one, then 2 cycles each; `$address` takes 1 in all</source>
        <translation>1個なら追加コストなし、以降は1個につき2サイクル。`$address`なら合計1サイクル</translation>
    </message>
    <message>
        <source>Writes bytes to memory.</source>
        <translation>メモリにバイトを書き込みます。</translation>
    </message>
    <message>
        <source>one byte each, to one address after another</source>
        <translation>1バイトずつ、連続するアドレスに書き込みます</translation>
    </message>
    <message>
        <source>nothing extra for one or two, then 2 cycles each</source>
        <translation>2個までは追加コストなし、以降は1個につき2サイクル</translation>
    </message>
    <message>
        <source>Writes whole numbers to memory, two bytes each.</source>
        <translation>整数を2バイトずつメモリに書き込みます。</translation>
    </message>
    <message>
        <source>Writes numbers with their fractions to memory, four bytes each.</source>
        <translation>小数部付きの数値を4バイトずつメモリに書き込みます。</translation>
    </message>
    <message>
        <source>Copies a stretch of memory, which may overlap its copy.</source>
        <translation>メモリの範囲をコピーします。コピー先と重なっていてもかまいません。</translation>
    </message>
    <message>
        <source>addresses</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>in bytes</source>
        <translation>バイト単位</translation>
    </message>
    <message>
        <source>1 cycle for every 2 bytes: 4,096 for the screen</source>
        <translation>2バイトにつき1サイクル。画面全体で4,096</translation>
    </message>
    <message>
        <source>Fills a stretch of memory with one byte.</source>
        <translation>メモリの範囲を同じバイト値で埋めます。</translation>
    </message>
    <message>
        <source>an address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>1 cycle for every 2 bytes</source>
        <translation>2バイトにつき1サイクル</translation>
    </message>
    <message>
        <source>Copies data from the cart into memory.</source>
        <translation>カートからメモリにデータをコピーします。</translation>
    </message>
    <message>
        <source>`reload()` brings back all sprites, map and sound as they were saved.</source>
        <translation>`reload()`は、スプライト、マップ、サウンドをすべて保存時の状態に戻します。</translation>
    </message>
    <message>
        <source>an address in memory</source>
        <translation>メモリ内のアドレス</translation>
    </message>
    <message>
        <source>an address in the cart, below 0x4300</source>
        <translation>カート内のアドレス（0x4300未満）</translation>
    </message>
    <message>
        <source>another cart to read</source>
        <translation>読み取り元にする別のカート</translation>
    </message>
    <message>
        <source>16 cycles a byte; 65,536 for `reload()`</source>
        <translation>1バイトにつき16サイクル。`reload()`では65,536</translation>
    </message>
    <message>
        <source>Copies data from memory into the cart&apos;s file.</source>
        <translation>メモリからカートのファイルにデータをコピーします。</translation>
    </message>
    <message>
        <source>`cstore()` stores all sprites, map and sound.</source>
        <translation>`cstore()`は、スプライト、マップ、サウンドをすべて保存します。</translation>
    </message>
    <message>
        <source>another cart to write</source>
        <translation>書き込み先にする別のカート</translation>
    </message>
    <message>
        <source>not measured; it waits for the disk</source>
        <translation>未計測。ディスクの処理を待ちます</translation>
    </message>
    <message>
        <source>Opens 64 numbers that are kept between runs, and returns whether any were saved before.</source>
        <translation>実行を終えても残る64個の数値を開き、以前に保存されたものがあるかを返します。</translation>
    </message>
    <message>
        <source>Call it before `dget` and `dset`.</source>
        <translation>`dget`や`dset`より先に呼び出してください。</translation>
    </message>
    <message>
        <source>a name that no other cart uses: up to 64 of a-z, 0-9, `_` and `-`</source>
        <translation>他のカートと重ならない名前。a-z、0-9、`_`、`-`で64文字まで</translation>
    </message>
    <message>
        <source>not measured; call it once</source>
        <translation>未計測。呼び出しは1回だけにしてください</translation>
    </message>
    <message>
        <source>Reads a saved number, which is 0 until it is set.</source>
        <translation>保存された数値を読み取ります。未設定なら0です。</translation>
    </message>
    <message>
        <source>It needs `cartdata` first.</source>
        <translation>先に`cartdata`を呼び出す必要があります。</translation>
    </message>
    <message>
        <source>0 to 63</source>
        <translation>0～63</translation>
    </message>
    <message>
        <source>Saves a number for later runs.</source>
        <translation>次回以降の実行のために数値を保存します。</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Tells something about the console.</source>
        <translation>本体の各種情報を返します。</translation>
    </message>
    <message>
        <source>0 memory in KiB; 1 CPU this frame; 4 clipboard; 6 parameter of `load` or `run`; 7 frame rate; 90 to 95 local date and time.</source>
        <translation>0はメモリ(KiB)、1はこのフレームのCPU、4はクリップボード、6は`load`や`run`の引数、7はフレームレート、90〜95は現地の日時です。</translation>
    </message>
    <message>
        <source>46 to 49 the SFX on each channel, 50 to 53 its note; 54 pattern; 57 whether music plays.</source>
        <translation>46〜49は各チャンネルのSFX、50〜53はそのノート、54はパターン、57は音楽が再生中かどうかです。</translation>
    </message>
    <message>
        <source>After `poke(0x5f2d,1)`: 30 whether a key was typed, 31 which; 32 and 33 mouse position, 34 its buttons, 36 its wheel.</source>
        <translation>`poke(0x5f2d,1)`の後は、30はキー入力の有無、31はその文字、32と33はマウスの位置、34はボタン、36はホイールです。</translation>
    </message>
    <message>
        <source>such as 0 for memory, 1 for CPU, 32 and 33 for the mouse</source>
        <translation>0はメモリ、1はCPU、32と33はマウスなど</translation>
    </message>
    <message>
        <source>for `stat(28,key)`, the scancode of a key that may be held</source>
        <translation>`stat(28,key)`で、押されているかを調べるキーのスキャンコード</translation>
    </message>
    <message>
        <source>32 cycles</source>
        <translation>32サイクル</translation>
    </message>
    <message>
        <source>Writes a line to the console panel, or to a file, and not to the screen.</source>
        <translation>画面ではなく、コンソールパネルかファイルに1行出力します。</translation>
    </message>
    <message>
        <source>a name to append to; `&quot;@clip&quot;` for the clipboard</source>
        <translation>追記するファイルの名前。`&quot;@clip&quot;`でクリップボード</translation>
    </message>
    <message>
        <source>true to replace the file</source>
        <translation>trueでファイルを上書きします</translation>
    </message>
    <message>
        <source>true to put the file on the desktop</source>
        <translation>trueでファイルをデスクトップに置きます</translation>
    </message>
    <message>
        <source>74 cycles</source>
        <translation>74サイクル</translation>
    </message>
    <message>
        <source>Stops the cart with a message unless something is true.</source>
        <translation>条件が真でなければ、メッセージを出してカートを停止します。</translation>
    </message>
    <message>
        <source>Stops the cart.</source>
        <translation>カートを停止します。</translation>
    </message>
    <message>
        <source>ends the frame</source>
        <translation>フレームを終了します</translation>
    </message>
    <message>
        <source>Describes, as a string, the calls that led here.</source>
        <translation>ここに至るまでの呼び出しを文字列で返します。</translation>
    </message>
    <message>
        <source>a coroutine to describe instead</source>
        <translation>代わりに調べるコルーチン</translation>
    </message>
    <message>
        <source>goes first</source>
        <translation>先頭に付きます</translation>
    </message>
    <message>
        <source>how many of the innermost calls to leave out</source>
        <translation>内側から数えて省く呼び出しの数</translation>
    </message>
    <message>
        <source>about 9 cycles</source>
        <translation>約9サイクル</translation>
    </message>
    <message>
        <source>Adds an entry to the pause menu, or removes it.</source>
        <translation>ポーズメニューの項目を追加または削除します。</translation>
    </message>
    <message>
        <source>1 to 5</source>
        <translation>1～5</translation>
    </message>
    <message>
        <source>up to 16 characters; leave it out to remove the entry</source>
        <translation>16文字まで。省略すると項目を削除します</translation>
    </message>
    <message>
        <source>gets the buttons that were pressed; return true to keep the menu open</source>
        <translation>押されたボタンを受け取ります。trueを返すとメニューは開いたままになります</translation>
    </message>
    <message>
        <source>about 44 cycles</source>
        <translation>約44サイクル</translation>
    </message>
    <message>
        <source>Starts the cart again from the top.</source>
        <translation>カートを最初から実行し直します。</translation>
    </message>
    <message>
        <source>a string for `stat(6)`</source>
        <translation>`stat(6)`で受け取る文字列</translation>
    </message>
    <message>
        <source>Runs another cart in place of this one.</source>
        <translation>このカートの代わりに別のカートを実行します。</translation>
    </message>
    <message>
        <source>Memory from 0x8000 up is kept, so it can carry data across.</source>
        <translation>0x8000以降のメモリは保持されるので、データの受け渡しに使えます。</translation>
    </message>
    <message>
        <source>the name of a cart next to this one</source>
        <translation>このカートと同じ場所にあるカートの名前</translation>
    </message>
    <message>
        <source>the label of a pause menu entry that leads back here</source>
        <translation>ここに戻るためのポーズメニュー項目の名前</translation>
    </message>
    <message>
        <source>Puts the palettes, camera, clip box and fill pattern back as they were at the start.</source>
        <translation>パレット、カメラ、クリップ領域、塗りパターンを初期状態に戻します。</translation>
    </message>
    <message>
        <source>48 cycles</source>
        <translation>48サイクル</translation>
    </message>
    <message>
        <source>A list of the names of the carts and folders in a folder.</source>
        <translation>フォルダー内のカートとフォルダーの名前をリストで返します。</translation>
    </message>
    <message>
        <source>Asks the program that runs the cart to do something.</source>
        <translation>カートを実行しているプログラムに処理を依頼します。</translation>
    </message>
    <message>
        <source>such as &quot;pause&quot;, &quot;reset&quot;, &quot;label&quot;, &quot;screen&quot;, &quot;rec&quot;, &quot;video&quot;, &quot;set_title&quot; or &quot;shutdown&quot;</source>
        <translation>&quot;pause&quot;、&quot;reset&quot;、&quot;label&quot;、&quot;screen&quot;、&quot;rec&quot;、&quot;video&quot;、&quot;set_title&quot;、&quot;shutdown&quot;など</translation>
    </message>
    <message>
        <source>what the command needs, such as a scale or a title</source>
        <translation>倍率やタイトルなど、コマンドに必要な値</translation>
    </message>
    <message>
        <source>about 13 cycles</source>
        <translation>約13サイクル</translation>
    </message>
    <message>
        <source>Moves bytes between memory and the outside, and returns how many.</source>
        <translation>メモリと外部の間でバイト列を転送し、そのバイト数を返します。</translation>
    </message>
    <message>
        <source>0x800 a dropped file, 0x802 a dropped image, 0x804 standard input, 0x805 standard output, 0x808 raw sound</source>
        <translation>0x800 ドロップされたファイル、0x802 ドロップされた画像、0x804 標準入力、0x805 標準出力、0x808 PCM音声</translation>
    </message>
    <message>
        <source>where in memory</source>
        <translation>メモリ内の位置</translation>
    </message>
    <message>
        <source>2 cycles; files and streams then wait, at 64 KB a second</source>
        <translation>2サイクル。ファイルとストリームでは、さらに毎秒64 KBの転送を待ちます</translation>
    </message>
</context>
<context>
    <name>asset::AssetForm</name>
    <message>
        <source>The cart&apos;s assets</source>
        <translation>カートのアセット</translation>
    </message>
    <message>
        <source>Use in the Code</source>
        <translation>コードで使う</translation>
    </message>
    <message>
        <source>Insert the code that uses it</source>
        <translation>これを使うコードを挿入</translation>
    </message>
    <message>
        <source>Add an asset</source>
        <translation>アセットを追加</translation>
    </message>
    <message>
        <source>Rename It in the Code…</source>
        <translation>コードでの名前を変更…</translation>
    </message>
    <message>
        <source>Take It out of the Cart</source>
        <translation>カートから外す</translation>
    </message>
    <message>
        <source>Remove Asset</source>
        <translation>アセットを外す</translation>
    </message>
    <message>
        <source>Take it out of the cart. Its file stays</source>
        <translation>カートから外します。ファイルは残ります</translation>
    </message>
    <message>
        <source>Replace what was edited by hand</source>
        <translation>手で編集した内容を置き換える</translation>
    </message>
    <message>
        <source>What it replaces is kept in the cart&apos;s history</source>
        <translation>置き換えられる内容はカートの履歴に残ります</translation>
    </message>
    <message>
        <source>The cart keeps what was last generated.</source>
        <translation>カートには最後に生成した内容が残ります。</translation>
    </message>
    <message>
        <source>Take the File&apos;s Pixels</source>
        <translation>ファイルのピクセルを取り込む</translation>
    </message>
    <message>
        <source>Include One of Its Own</source>
        <translation>専用のものをインクルード</translation>
    </message>
    <message>
        <source>Pack Again</source>
        <translation>パックし直す</translation>
    </message>
    <message>
        <source>Generate It Again</source>
        <translation>生成し直す</translation>
    </message>
    <message>
        <source>Switch to This Bank</source>
        <translation>このバンクに切り替える</translation>
    </message>
    <message>
        <source>Switch Back to the Cart&apos;s Own</source>
        <translation>カート本来の音に戻す</translation>
    </message>
    <message>
        <source>One Cell</source>
        <translation>1 つのセル</translation>
    </message>
    <message>
        <source>Every Row</source>
        <translation>すべての行</translation>
    </message>
    <message>
        <source>Show It in Every Frame</source>
        <translation>毎フレーム表示する</translation>
    </message>
    <message>
        <source>Enter the First Level</source>
        <translation>最初のレベルに入る</translation>
    </message>
    <message>
        <source>Enter the First Level, and Draw It</source>
        <translation>最初のレベルに入って描画</translation>
    </message>
    <message>
        <source>Enter a Level</source>
        <translation>レベルに入る</translation>
    </message>
    <message>
        <source>Enter the Next Level</source>
        <translation>次のレベルに入る</translation>
    </message>
    <message>
        <source>Enter the Level on the Right</source>
        <translation>右のレベルに入る</translation>
    </message>
    <message>
        <source>Draw All Layers</source>
        <translation>すべてのレイヤーを描画</translation>
    </message>
    <message>
        <source>Draw the Entities</source>
        <translation>エンティティを描画</translation>
    </message>
    <message>
        <source>Put Another Layer on the Map</source>
        <translation>別のレイヤーをマップにする</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>挿入</translation>
    </message>
    <message>
        <source>Unpack to the Screen</source>
        <translation>画面に展開</translation>
    </message>
    <message>
        <source>Unpack to the Sheet</source>
        <translation>シートに展開</translation>
    </message>
    <message>
        <source>Unpack to Upper Memory</source>
        <translation>上位メモリに展開</translation>
    </message>
    <message>
        <source>Draw an Animation</source>
        <translation>アニメーションを描く</translation>
    </message>
</context>
<context>
    <name>asset::AssetMaker</name>
    <message>
        <source>New &amp;Picture…</source>
        <translation>新規ピクチャ…</translation>
    </message>
    <message>
        <source>New Ta&amp;ble…</source>
        <translation>新規テーブル…</translation>
    </message>
    <message>
        <source>New S&amp;ound Bank…</source>
        <translation>新規サウンドバンク…</translation>
    </message>
    <message>
        <source>&amp;Asset from a File…</source>
        <translation>ファイルからアセット…</translation>
    </message>
    <message>
        <source>Add an Asset</source>
        <translation>アセットを追加</translation>
    </message>
    <message>
        <source>Cut into Tiles</source>
        <translation>タイルに分割</translation>
    </message>
    <message>
        <source>No asset was added.</source>
        <translation>アセットは追加されませんでした。</translation>
    </message>
    <message>
        <source>There is a file called %1 already.</source>
        <translation>%1 というファイルはすでにあります。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>New Picture</source>
        <translation>新規ピクチャ</translation>
    </message>
    <message>
        <source>A title screen or an extra sheet. It is a PNG beside the cart, and a function that unpacks it.</source>
        <translation>タイトル画面や追加のシートです。カートの隣の PNG と、それを展開する関数になります。</translation>
    </message>
    <message>
        <source>New Table</source>
        <translation>新規テーブル</translation>
    </message>
    <message>
        <source>Enemies, items or dialogue. It is a CSV file beside the cart, and a list with a table for each row.</source>
        <translation>敵、アイテム、会話など。カートの隣の CSV ファイルと、行ごとのテーブルを持つリストになります。</translation>
    </message>
    <message>
        <source>Pictures, tables, sound banks and worlds (*.png *.PNG *.aseprite *.ase *.csv *.CSV *.tsv *.p8 *.world *.tmx *.ldtk)</source>
        <translation>ピクチャ、テーブル、サウンドバンク、ワールド (*.png *.PNG *.aseprite *.ase *.csv *.CSV *.tsv *.p8 *.world *.tmx *.ldtk)</translation>
    </message>
    <message>
        <source>Link a File to the Sheet…</source>
        <translation>ファイルをシートにリンク…</translation>
    </message>
    <message>
        <source>Link to the Sheet</source>
        <translation>シートにリンク</translation>
    </message>
    <message>
        <source>Cut a Picture into Tiles…</source>
        <translation>画像をタイルに分割…</translation>
    </message>
    <message>
        <source>The column %1 has text, so its numbers become text too.</source>
        <translation>列 %1 にはテキストがあるため、数値もテキストになります。</translation>
    </message>
    <message>
        <source>New Sound Bank</source>
        <translation>新規サウンドバンク</translation>
    </message>
    <message>
        <source>Another 64 SFX and 64 patterns. It is a cart beside this one, and a function that puts its sound in place of this cart&apos;s.</source>
        <translation>さらに 64 個の SFX と 64 個のパターン。隣に置くカートと、その音をこのカートの音と入れ替える関数になります。</translation>
    </message>
    <message>
        <source>Fit the Picture</source>
        <translation>画像を合わせる</translation>
    </message>
    <message>
        <source>The cart gets a copy of %1, in its own folder.</source>
        <translation>%1 のコピーをカートのフォルダーに作ります。</translation>
    </message>
    <message>
        <source>The cart follows %1, whichever program saves it.</source>
        <translation>どのプログラムで保存しても、カートは %1 に追従します。</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>何も取り込まれませんでした。</translation>
    </message>
</context>
<context>
    <name>asset::AssetPage</name>
    <message>
        <source>The picture</source>
        <translation>元の画像</translation>
    </message>
    <message>
        <source>The cart could not be opened.</source>
        <translation>カートを開けませんでした。</translation>
    </message>
    <message>
        <source>Picture Size…</source>
        <translation>ピクチャのサイズ…</translation>
    </message>
    <message>
        <source>Picture Size</source>
        <translation>ピクチャのサイズ</translation>
    </message>
    <message>
        <source>The top left corner stays where it is.</source>
        <translation>左上の角は動きません。</translation>
    </message>
    <message>
        <source>Resize Picture</source>
        <translation>ピクチャのサイズ変更</translation>
    </message>
    <message>
        <source>Cut the Picture into Tiles…</source>
        <translation>ピクチャをタイルに分割…</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 ピクセル</translation>
    </message>
    <message>
        <source>Each time this file is saved, its pixels go to the sheet at x %1, y %2.</source>
        <translation>このファイルが保存されるたびに、ピクセルがシートの x %1、y %2 に入ります。</translation>
    </message>
    <message>
        <source>The SFX and the music of that cart. The game hears them once it has called %1().</source>
        <translation>そのカートの SFX と音楽です。%1() を呼ぶとゲームで鳴ります。</translation>
    </message>
    <message>
        <source>Edit it in Aseprite. Each save appears here, and in the running game.</source>
        <translation>Aseprite で編集してください。保存するたびに、ここと実行中のゲームに反映されます。</translation>
    </message>
    <message>
        <source>It appears here once its file can be read.</source>
        <translation>ファイルを読めるようになると、ここに表示されます。</translation>
    </message>
    <message>
        <source>Show on the Sheet</source>
        <translation>シートで表示</translation>
    </message>
    <message>
        <source>Edit Its Sounds</source>
        <translation>サウンドを編集</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>色 %1</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>何も貼り付けられませんでした。</translation>
    </message>
    <message>
        <source>The clipboard holds neither a picture nor [gfx] text.</source>
        <translation>クリップボードに画像も [gfx] テキストもありません。</translation>
    </message>
</context>
<context>
    <name>asset::CostForm</name>
    <message>
        <source>Where its bytes are kept</source>
        <translation>バイト列の置き場所</translation>
    </message>
    <message>
        <source>In a string of the code</source>
        <translation>コード内の文字列</translation>
    </message>
    <message>
        <source>In unused cart memory</source>
        <translation>カートの未使用メモリ</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>パック</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>The fewest bytes. Unpack it once, and not in every frame</source>
        <translation>バイト数が最小です。毎フレームではなく一度だけ展開してください</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>高速</translation>
    </message>
    <message>
        <source>A tiny decoder that takes about a frame</source>
        <translation>約 1 フレームで済む小さなデコーダー</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>The bytes as they are, with no decoder</source>
        <translation>デコーダーなしで、バイト列をそのまま</translation>
    </message>
    <message>
        <source>Change Packing</source>
        <translation>パック方法の変更</translation>
    </message>
    <message>
        <source>The fewest bytes. The time is that of the slowest level</source>
        <translation>バイト数が最小です。時間は最も遅いレベルのものです</translation>
    </message>
    <message>
        <source>Its own, and those of the decoder, which all assets share</source>
        <translation>アセット自身の分と、全アセットで共有するデコーダーの分</translation>
    </message>
    <message>
        <source>Places, fields and entities add %1 characters.</source>
        <translation>位置、フィールド、エンティティでさらに%1文字。</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Unpacking takes %1% of a frame at 30 fps</source>
        <translation>展開には 30 fps の 1 フレームの %1% かかります</translation>
    </message>
    <message>
        <source>%1 tokens.</source>
        <translation>%1 トークン。</translation>
    </message>
    <message>
        <source>empty SFX</source>
        <translation>空の SFX</translation>
    </message>
    <message>
        <source>blank map</source>
        <translation>空白のマップ</translation>
    </message>
    <message>
        <source>blank sprites and map</source>
        <translation>空白のスプライトとマップ</translation>
    </message>
    <message>
        <source>blank sprites</source>
        <translation>空白のスプライト</translation>
    </message>
    <message>
        <source>%1 bytes at 0x%2, in %3.</source>
        <translation>0x%2 の%3に %1 バイト。</translation>
    </message>
    <message>
        <source>%1 bytes are in the code: no more memory is blank and out of reach of reload() and cstore().</source>
        <translation>%1 バイトはコード内にあります。空白で、reload() と cstore() が届かないメモリはもうありません。</translation>
    </message>
    <message>
        <source>%1 bytes in the code.</source>
        <translation>コード内に %1 バイト。</translation>
    </message>
</context>
<context>
    <name>asset::NameDialog</name>
    <message>
        <source>Name in the code</source>
        <translation>コードでの名前</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>幅（ピクセル）</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>高さ（ピクセル）</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>There is an asset of that name already.</source>
        <translation>その名前のアセットはすでにあります。</translation>
    </message>
    <message>
        <source>The code sets a variable of that name, which would take the asset&apos;s place.</source>
        <translation>コードがその名前の変数に代入しているため、アセットが上書きされます。</translation>
    </message>
    <message>
        <source>The code has a local of that name.</source>
        <translation>コードにその名前のローカル変数があります。</translation>
    </message>
    <message>
        <source>Rename the Asset</source>
        <translation>アセットの名前変更</translation>
    </message>
    <message>
        <source>Its uses in this cart&apos;s code follow. Its file keeps its name.</source>
        <translation>このカートのコードでの使用箇所も変わります。ファイル名は変わりません。</translation>
    </message>
    <message>
        <source>The code has a variable of its old name too, so change its uses yourself.</source>
        <translation>コードに元の名前の変数もあるため、使用箇所は自分で変更してください。</translation>
    </message>
    <message>
        <source>Uses that keep the old name, in files that other carts include too: %1.</source>
        <translation>他のカートもインクルードしているファイルにあるため、古い名前のままの使用箇所: %1。</translation>
    </message>
</context>
<context>
    <name>asset::TilesDialog</name>
    <message>
        <source>Cut into Tiles</source>
        <translation>タイルに分割</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>元の画像</translation>
    </message>
    <message>
        <source>The sprites after cutting</source>
        <translation>分割後のスプライト</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>左端</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>上端</translation>
    </message>
    <message>
        <source>x </source>
        <translation>x </translation>
    </message>
    <message>
        <source>y </source>
        <translation>y </translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Place on the map</source>
        <translation>マップ上の位置</translation>
    </message>
    <message>
        <source>%1 × %2 cells. New sprites: %3. Sprites that the sheet has already: %4.</source>
        <translation>%1 × %2 セル。新しいスプライト: %3。シートにすでにあるもの: %4。</translation>
    </message>
    <message>
        <source>The sheet has too few free sprites, by %1. A picture asset needs none.</source>
        <translation>シートの空きスプライトが %1 個足りません。ピクチャのアセットなら 1 つも要りません。</translation>
    </message>
    <message>
        <source>What lies beyond the map&apos;s edge is cut off.</source>
        <translation>マップの端を越える部分は切り捨てられます。</translation>
    </message>
    <message>
        <source>Cells of the map that it replaces: %1.</source>
        <translation>置き換えられるマップのセル: %1。</translation>
    </message>
    <message>
        <source>Sprites that share their memory with those rows of the map, and are lost: %1.</source>
        <translation>マップのその行とメモリを共有していて失われるスプライト: %1。</translation>
    </message>
</context>
<context>
    <name>canvas::ArtPage</name>
    <message>
        <source>Map canvas</source>
        <translation>マップのキャンバス</translation>
    </message>
    <message>
        <source>Sprite canvas</source>
        <translation>スプライトのキャンバス</translation>
    </message>
    <message>
        <source>Label canvas</source>
        <translation>ラベルのキャンバス</translation>
    </message>
    <message>
        <source>Font canvas</source>
        <translation>フォントのキャンバス</translation>
    </message>
    <message>
        <source>Picture canvas</source>
        <translation>ピクチャのキャンバス</translation>
    </message>
    <message>
        <source>Level canvas</source>
        <translation>レベルのキャンバス</translation>
    </message>
    <message>
        <source>x %1  y %2</source>
        <translation>x %1  y %2</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Shift: equal sides · Ctrl: filled</source>
        <translation>Shift: 縦横を同じ長さに · Ctrl: 塗りつぶし</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>鉛筆</translation>
    </message>
    <message>
        <source>Right button: pick · Shift: select · Space: pan</source>
        <translation>右ボタン: スポイト · Shift: 選択 · Space: スクロール</translation>
    </message>
    <message>
        <source>Right button: erase · Shift: select</source>
        <translation>右ボタン: 消去 · Shift: 選択</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Right button: pick · Space: pan</source>
        <translation>右ボタン: スポイト · Space: スクロール</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>シェード</translation>
    </message>
    <message>
        <source>A step darker · Ctrl: lighter</source>
        <translation>1段階暗く · Ctrl: 明るく</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Shift: even steps</source>
        <translation>Shift: 段差を均等に</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>四角形</translation>
    </message>
    <message>
        <source>Oval</source>
        <translation>楕円</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Ctrl: replace everywhere</source>
        <translation>Ctrl: 全体を置換</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Changes all that is like what you click</source>
        <translation>クリックした箇所と同じものをすべて置き換えます</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>スポイト</translation>
    </message>
    <message>
        <source>Click to pick · Drag to take a brush</source>
        <translation>クリックで取得 · ドラッグでブラシとして取得</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Drag the selection to move it · Enter: deselect</source>
        <translation>選択範囲をドラッグで移動 · Enter: 選択解除</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>投げ縄</translation>
    </message>
    <message>
        <source>Shift: add · Alt: take away</source>
        <translation>Shift: 追加 · Alt: 除外</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>自動選択</translation>
    </message>
    <message>
        <source>Ctrl: all that is alike · Shift: add · Alt: take away</source>
        <translation>Ctrl: 同じものすべて · Shift: 追加 · Alt: 除外</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>手のひら</translation>
    </message>
    <message>
        <source>Space pans with any tool</source>
        <translation>どのツールでもSpaceでスクロールできます</translation>
    </message>
    <message>
        <source>Filled Shapes</source>
        <translation>図形の塗りつぶし</translation>
    </message>
    <message>
        <source>Grid on the Sheet</source>
        <translation>シートのグリッド</translation>
    </message>
    <message>
        <source>Zoom In on the Sheet</source>
        <translation>シートを拡大</translation>
    </message>
    <message>
        <source>Zoom Out of the Sheet</source>
        <translation>シートを縮小</translation>
    </message>
    <message>
        <source>Previous Sprite</source>
        <translation>前のスプライト</translation>
    </message>
    <message>
        <source>Next Sprite</source>
        <translation>次のスプライト</translation>
    </message>
    <message>
        <source>Sprite Above</source>
        <translation>上のスプライト</translation>
    </message>
    <message>
        <source>Sprite Below</source>
        <translation>下のスプライト</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>選択解除</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Brush from Selection</source>
        <translation>選択範囲をブラシ化</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>上下反転</translation>
    </message>
    <message>
        <source>Rotate Clockwise</source>
        <translation>時計回りに回転</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Move Left</source>
        <translation>左へ移動</translation>
    </message>
    <message>
        <source>Wrap Left</source>
        <translation>左へ循環シフト</translation>
    </message>
    <message>
        <source>Move Right</source>
        <translation>右へ移動</translation>
    </message>
    <message>
        <source>Wrap Right</source>
        <translation>右へ循環シフト</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Wrap Up</source>
        <translation>上へ循環シフト</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Wrap Down</source>
        <translation>下へ循環シフト</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom to Fit</source>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>Numbers in Hex</source>
        <translation>16進数で表示</translation>
    </message>
    <message>
        <source>Full View</source>
        <translation>キャンバスのみ表示</translation>
    </message>
    <message>
        <source>Select some cells first, with the Select tool or Shift+drag.</source>
        <translation>先に選択ツールかShift+ドラッグでセルを選択してください。</translation>
    </message>
    <message>
        <source>Turned, this would not fit in the canvas. Select less, or open more sprites.</source>
        <translation>回転するとキャンバスに収まりません。選択範囲を小さくするか、開くスプライトを増やしてください。</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>ループ移動</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
</context>
<context>
    <name>canvas::Board</name>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
</context>
<context>
    <name>canvas::ColourGrid</name>
    <message>
        <source>Colour %1</source>
        <translation>色%1</translation>
    </message>
</context>
<context>
    <name>canvas::Colours</name>
    <message>
        <source>Change Preview Palette</source>
        <translation>プレビューパレットの変更</translation>
    </message>
    <message>
        <source>Choose Transparent Colour</source>
        <translation>透明色の選択</translation>
    </message>
    <message>
        <source>Choose Backdrop</source>
        <translation>背景の選択</translation>
    </message>
</context>
<context>
    <name>canvas::ExportTexts</name>
    <message>
        <source>untitled</source>
        <translation>untitled</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG画像 (*.png)</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>何も書き出されませんでした。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1を書き出しました</translation>
    </message>
</context>
<context>
    <name>canvas::FlagBar</name>
    <message>
        <source>Flag %1 %2</source>
        <translation>フラグ%1 %2</translation>
    </message>
    <message>
        <source>Name Flags</source>
        <translation>フラグ名の設定</translation>
    </message>
    <message>
        <source>Name of flag %1</source>
        <translation>フラグ%1の名前</translation>
    </message>
    <message>
        <source>Flag &amp;%1</source>
        <translation>フラグ&amp;%1</translation>
    </message>
    <message>
        <source>such as solid</source>
        <translation>例: 壁</translation>
    </message>
</context>
<context>
    <name>canvas::SharedMemory</name>
    <message>
        <source>sprites %1–%2</source>
        <translation>スプライト%1～%2</translation>
    </message>
    <message>
        <source>map rows %1–%2</source>
        <translation>マップの%1～%2行</translation>
    </message>
    <message>
        <source>Shared Memory</source>
        <translation>共有メモリ</translation>
    </message>
    <message>
        <source>This would also change %1.</source>
        <translation>この操作で%1も変更されます。</translation>
    </message>
    <message>
        <source>In PICO-8, %1 and %2 are the same bytes, and these are not empty. They can hold pictures or a level, but not both.</source>
        <translation>PICO-8では%1と%2は同じメモリ領域で、そこにはすでにデータがあります。絵とステージのどちらか一方にしか使えません。</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>&amp;Do not ask again while this cart is open</source>
        <translation>このカートを開いている間は確認しない</translation>
    </message>
</context>
<context>
    <name>canvas::SheetPicker</name>
    <message>
        <source>Sprite sheet</source>
        <translation>スプライトシート</translation>
    </message>
    <message>
        <source>Sprite %1. Drag to pick several.</source>
        <translation>スプライト%1。ドラッグで複数選べます。</translation>
    </message>
    <message>
        <source>Ctrl+drag moves sprites, and repairs the map.</source>
        <translation>Ctrl+ドラッグでスプライトを移動すると、マップも修正されます。</translation>
    </message>
    <message>
        <source>No use of it was found.</source>
        <translation>使用箇所は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Another sprite has the same pixels.</source>
        <translation>同じ絵のスプライトがほかにあります。</translation>
    </message>
    <message>
        <source>Below the dashed line, sprites are the same bytes as map rows 32–63.</source>
        <translation>破線より下のスプライトは、マップの32～63行と同じメモリ領域です。</translation>
    </message>
    <message>
        <source>Looks like map rows %1–%2</source>
        <translation>おそらくマップの%1～%2行</translation>
    </message>
    <message>
        <source>Map rows %1–%2</source>
        <translation>マップの%1～%2行</translation>
    </message>
    <message>
        <source>Shared with map rows 32–63</source>
        <translation>マップの32～63行と共有</translation>
    </message>
</context>
<context>
    <name>canvas::WidgetTexts</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
</context>
<context>
    <name>cart::Message</name>
    <message>
        <source>SFX %1 is a drawn waveform, and only SFX 0-7 can be one.</source>
        <translation>SFX %1は手描き波形です。手描き波形にできるのはSFX 0～7だけです。</translation>
    </message>
    <message>
        <source>SFX %1 is an instrument of SFX %2, and only SFX 0-7 can be one.</source>
        <translation>SFX %1はSFX %2の音色です。音色にできるのはSFX 0～7だけです。</translation>
    </message>
    <message>
        <source>SFX %1 has a loop start above 127, which would make it a waveform in SFX 0-7.</source>
        <translation>SFX %1はループ開始位置が127を超えているため、SFX 0～7に置くと波形になってしまいます。</translation>
    </message>
    <message>
        <source>All 64 SFX are in use. Clear one that you do not need, and try again.</source>
        <translation>64個のSFXがすべて使用中です。不要なものを消去してから、やり直してください。</translation>
    </message>
    <message>
        <source>There is no room: pattern %1 would fall off the end. Remove some patterns first.</source>
        <translation>空きがなく、パターン%1が末尾からあふれます。先にパターンをいくつか削除してください。</translation>
    </message>
    <message>
        <source>The clipboard holds far more text than 64 SFX and 64 patterns make.</source>
        <translation>クリップボードのテキストは、SFX 64個とパターン64個の分量を大きく超えています。</translation>
    </message>
    <message>
        <source>The clipboard holds no sound. Copy notes, an SFX or patterns first.</source>
        <translation>クリップボードにサウンドがありません。先にノート、SFX、パターンのいずれかをコピーしてください。</translation>
    </message>
    <message>
        <source>The [sfx] text is cut short: it has no [/sfx]. Copy all of it.</source>
        <translation>[sfx]テキストが途中で切れていて、[/sfx]がありません。全体をコピーしてください。</translation>
    </message>
    <message>
        <source>The [sfx] text is damaged: character %1 is not a hex digit.</source>
        <translation>[sfx]テキストが壊れています。%1文字目が16進数字ではありません。</translation>
    </message>
    <message>
        <source>The [sfx] text is damaged: it has %1 digits, and should have %2.</source>
        <translation>[sfx]テキストが壊れています。%2桁のはずが%1桁になっています。</translation>
    </message>
    <message>
        <source>The [sfx] text holds no SFX and no pattern.</source>
        <translation>[sfx]テキストにSFXもパターンも含まれていません。</translation>
    </message>
    <message>
        <source>The [sfx] text names SFX %1, and the last is 63.</source>
        <translation>[sfx]テキストでSFX %1が指定されていますが、SFXは63までです。</translation>
    </message>
    <message>
        <source>%1 SFX do not fit from SFX %2 on.</source>
        <translation>%1個のSFXは、SFX %2以降に収まりません。</translation>
    </message>
    <message>
        <source>This is a drawn waveform. Paste it into one of SFX 0-7.</source>
        <translation>これは手描き波形です。SFX 0～7のいずれかに貼り付けてください。</translation>
    </message>
    <message>
        <source>%1 patterns do not fit from pattern %2 on.</source>
        <translation>%1個のパターンは、パターン%2以降に収まりません。</translation>
    </message>
    <message>
        <source>These patterns bring an instrument, and SFX 0-7 are all in use. Move or clear one of those, and try again.</source>
        <translation>これらのパターンには音色が含まれますが、SFX 0～7はすべて使用中です。どれかを移動または消去してから、やり直してください。</translation>
    </message>
    <message>
        <source>These patterns bring %1 SFX, and only %2 are free. Clear some that you do not need, and try again.</source>
        <translation>これらのパターンには%1個のSFXが含まれますが、空きは%2個だけです。不要なものを消去してから、やり直してください。</translation>
    </message>
    <message>
        <source>The [sfx] text is damaged: it plays SFX %1, and lacks it.</source>
        <translation>[sfx]テキストが壊れています。再生するSFX %1が含まれていません。</translation>
    </message>
    <message>
        <source>The MIDI file is cut short.</source>
        <translation>MIDIファイルが途中で切れています。</translation>
    </message>
    <message>
        <source>The MIDI file is damaged: a length in it has no end.</source>
        <translation>MIDIファイルが壊れています。終端のない長さの値があります。</translation>
    </message>
    <message>
        <source>The MIDI file has more than %1 parts.</source>
        <translation>MIDIファイルのパート数が%1を超えています。</translation>
    </message>
    <message>
        <source>The MIDI file has no notes.</source>
        <translation>MIDIファイルにノートがありません。</translation>
    </message>
    <message>
        <source>The MIDI file is damaged: a track holds something that is no event.</source>
        <translation>MIDIファイルが壊れています。トラックにイベントではないデータがあります。</translation>
    </message>
    <message>
        <source>The MIDI file has more than %1 notes.</source>
        <translation>MIDIファイルのノート数が%1を超えています。</translation>
    </message>
    <message>
        <source>This is not a MIDI file: it does not start with MThd.</source>
        <translation>MIDIファイルではありません。先頭がMThdになっていません。</translation>
    </message>
    <message>
        <source>The MIDI file has format %1. Save it as format 0 or 1.</source>
        <translation>このMIDIファイルはフォーマット%1です。フォーマット0か1で保存してください。</translation>
    </message>
    <message>
        <source>The MIDI file does not count its time in beats. Save it with a tempo.</source>
        <translation>このMIDIファイルは時間の単位が拍ではありません。テンポ付きで保存してください。</translation>
    </message>
    <message>
        <source>A note would leave PICO-8&apos;s range, which is C0 to D#5.</source>
        <translation>PICO-8の音域（C0～D#5）を外れるノートがあります。</translation>
    </message>
    <message>
        <source>Select three rows or more: the first and the last give the values.</source>
        <translation>3行以上を選択してください。最初と最後の行の値が使われます。</translation>
    </message>
    <message>
        <source>This would last %1 minutes, and an export may last %2. Ask for fewer turns.</source>
        <translation>長さが%1分になりますが、書き出せるのは%2分までです。ループ回数を減らしてください。</translation>
    </message>
    <message>
        <source>SFX %1 is a drawn waveform. Export an SFX that plays it.</source>
        <translation>SFX %1は手描き波形です。この波形を使うSFXを書き出してください。</translation>
    </message>
    <message>
        <source>SFX %1 has no notes, so there is nothing to export.</source>
        <translation>SFX %1にはノートがないため、書き出すものがありません。</translation>
    </message>
    <message>
        <source>Pattern %1 is empty, so no song starts there.</source>
        <translation>パターン%1は空なので、そこから始まる曲はありません。</translation>
    </message>
    <message>
        <source>line %1:%2</source>
        <translation>%1行目:%2</translation>
    </message>
    <message>
        <source>tab %1 line %2:%3</source>
        <translation>タブ%1 %2行目:%3</translation>
    </message>
    <message>
        <source>error in %1
%2
%3</source>
        <translation>%1でエラー
%2
%3</translation>
    </message>
    <message>
        <source>the cart has written %1 files, and may start no more</source>
        <translation>カートはすでに%1個のファイルを書き込んだため、これ以上作成できません</translation>
    </message>
    <message>
        <source>%1: the name of a cart ends in .p8, .p8.png or .p8.rom</source>
        <translation>%1: カートの名前は.p8、.p8.png、.p8.romのいずれかで終わる必要があります</translation>
    </message>
    <message>
        <source>%1: the file is empty</source>
        <translation>%1: ファイルが空です</translation>
    </message>
    <message>
        <source>%1: this is a PNG file; if it is a cart, rename it to end in .p8.png</source>
        <translation>%1: これはPNGファイルです。カートであれば、名前の末尾を.p8.pngに変更してください</translation>
    </message>
    <message>
        <source>%1: this is a cart in text form; rename it to end in .p8</source>
        <translation>%1: これはテキスト形式のカートです。名前の末尾を.p8に変更してください</translation>
    </message>
    <message>
        <source>%1: this is a JPEG picture, which holds no game; get the original .p8.png</source>
        <translation>%1: これはJPEG画像で、ゲームは含まれていません。元の.p8.pngを入手してください</translation>
    </message>
    <message>
        <source>%1: the file is in UTF-16; save it as UTF-8</source>
        <translation>%1: ファイルがUTF-16です。UTF-8で保存してください</translation>
    </message>
    <message>
        <source>%1: the file would be larger than the limit of %2 MiB</source>
        <translation>%1: ファイルが上限の%2 MiBを超えてしまいます</translation>
    </message>
    <message>
        <source>this cart is from a PICO-8 newer than 0.2.7 (format %1), and may need what that one added</source>
        <translation>このカートは0.2.7より新しいPICO-8（フォーマット%1）で作られており、その新機能を必要とする可能性があります</translation>
    </message>
    <message>
        <source>line %1 of the file has a comment among its rows of data. It is skipped and kept here, but PICO-8 may read it as data</source>
        <translation>ファイルの%1行目で、データの行の間にコメントがあります。ここでは読み飛ばして残しますが、PICO-8はデータとして読む可能性があります</translation>
    </message>
    <message>
        <source>%1: this is not a cart ROM: it has %2 bytes, and a ROM at most %3</source>
        <translation>%1: カートのROMではありません。%2バイトありますが、ROMは最大%3バイトです</translation>
    </message>
    <message>
        <source>%1: the compressed code is damaged or cut short</source>
        <translation>%1: 圧縮されたコードが壊れているか、途中で切れています</translation>
    </message>
    <message>
        <source>%1: the code has %2 characters, and this format holds %3; a .p8 file has no limit</source>
        <translation>%1: コードは%2文字ですが、この形式に入るのは%3文字までです。.p8ファイルには上限がありません</translation>
    </message>
    <message>
        <source>%1: the code compresses to %2 bytes, and this format holds %3; a .p8 file has no limit</source>
        <translation>%1: コードは圧縮後%2バイトですが、この形式に入るのは%3バイトまでです。.p8ファイルには上限がありません</translation>
    </message>
    <message>
        <source>%1: the picture is %2x%3 pixels, but a cart is %4x%5; a scaled copy or a screenshot holds no game</source>
        <translation>%1: 画像は%2x%3ピクセルですが、カートは%4x%5です。拡大・縮小したコピーやスクリーンショットにゲームは含まれません</translation>
    </message>
    <message>
        <source>%1: the picture holds no intact cart, as its checksum is wrong; editing, converting or recompressing a .p8.png destroys the game in it, so get the original file</source>
        <translation>%1: チェックサムが合わず、画像に正常なカートが含まれていません。.p8.pngを編集、変換、再圧縮すると中のゲームが壊れるため、元のファイルを入手してください</translation>
    </message>
    <message>
        <source>%1: this is a folder, not a file</source>
        <translation>%1: ファイルではなくフォルダーです</translation>
    </message>
    <message>
        <source>%1: this is not an ordinary file</source>
        <translation>%1: 通常のファイルではありません</translation>
    </message>
    <message>
        <source>%1: the file is larger than the limit of %2 MiB</source>
        <translation>%1: ファイルが上限の%2 MiBを超えています</translation>
    </message>
    <message>
        <source>%1: cannot read the file: %2</source>
        <translation>%1: ファイルを読み取れません: %2</translation>
    </message>
    <message>
        <source>%1: only a part of the file could be written: %2. All of it is in %3</source>
        <translation>%1: ファイルの一部しか書き込めませんでした: %2。全体は %3 にあります</translation>
    </message>
    <message>
        <source>%1: cannot write the file: %2</source>
        <translation>%1: ファイルに書き込めません: %2</translation>
    </message>
    <message>
        <source>%1:%2: a git merge conflict starts here; resolve it, then open the cart again</source>
        <translation>%1:%2: ここからgitのマージの競合があります。解決してから、カートを開き直してください</translation>
    </message>
    <message>
        <source>%1:1: this is not a PICO-8 cart, which starts with the line &quot;%2&quot;</source>
        <translation>%1:1: PICO-8のカートではありません。カートは&quot;%2&quot;という行で始まります</translation>
    </message>
    <message>
        <source>%1:%2: the file ends inside its header, so it was cut short</source>
        <translation>%1:%2: ファイルがヘッダーの途中で切れています</translation>
    </message>
    <message>
        <source>%1:%2: this is a second __%3__ section; a cart has only one</source>
        <translation>%1:%2: 2つ目の__%3__セクションです。カートには1つしか置けません</translation>
    </message>
    <message>
        <source>%1:%2: the file has more than %3 sections</source>
        <translation>%1:%2: ファイルのセクション数が%3を超えています</translation>
    </message>
    <message>
        <source>%1:%2: the lines end in CR alone; save the file with LF or CRLF line ends</source>
        <translation>%1:%2: 改行コードがCRのみです。LFかCRLFで保存してください</translation>
    </message>
    <message>
        <source>%1:%2: a number must follow &quot;version&quot;</source>
        <translation>%1:%2: &quot;version&quot;の後には数値が必要です</translation>
    </message>
    <message>
        <source>%1:%2: the file ends in the middle of a row of __%3__, so it was cut short; to open what is left, end that line</source>
        <translation>%1:%2: ファイルが__%3__の行の途中で切れています。残っている部分を開くには、その行の末尾で改行してください</translation>
    </message>
    <message>
        <source>%1:%2:%3: &quot;%4&quot; is not a digit, but the __%5__ section holds only digits</source>
        <translation>%1:%2:%3: &quot;%4&quot;は数字ではありません。__%5__セクションに書けるのは数字だけです</translation>
    </message>
    <message>
        <source>%1: line %2 of the code starts a git merge conflict; resolve it, then save again</source>
        <translation>%1: コードの%2行目からgitのマージの競合があります。解決してから、保存し直してください</translation>
    </message>
    <message>
        <source>%1: line %2 of the code, &quot;%3&quot;, would be read as the heading of a section; put a space before it, then save again</source>
        <translation>%1: コードの%2行目の&quot;%3&quot;は、セクションの見出しとして読まれてしまいます。前にスペースを入れてから、保存し直してください</translation>
    </message>
    <message>
        <source>the [gfx] text says %1x%2 pixels; a side must be from 1 to 128</source>
        <translation>[gfx]テキストの指定は%1x%2ピクセルですが、1辺は1～128である必要があります</translation>
    </message>
    <message>
        <source>the [gfx] text says %1x%2 pixels, but holds %3</source>
        <translation>[gfx]テキストの指定は%1x%2ピクセルですが、実際には%3ピクセルあります</translation>
    </message>
    <message>
        <source>%1: the picture is %2x%3 pixels; the limit is %4 a side</source>
        <translation>%1: 画像は%2x%3ピクセルです。上限は1辺%4ピクセルです</translation>
    </message>
    <message>
        <source>%1: the PNG is damaged: %2</source>
        <translation>%1: PNGが壊れています: %2</translation>
    </message>
    <message>
        <source>%1: the PNG ends too soon, so the file was cut short</source>
        <translation>%1: PNGファイルが途中で切れています</translation>
    </message>
    <message>
        <source>%1: the PNG holds far more data than its size calls for</source>
        <translation>%1: PNGに、サイズに見合わない大量のデータが入っています</translation>
    </message>
    <message>
        <source>%1: this is not a PNG file</source>
        <translation>%1: PNGファイルではありません</translation>
    </message>
    <message>
        <source>cannot make a PNG: %1</source>
        <translation>PNGを作成できません: %1</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Tab %1</source>
        <translation>タブ%1</translation>
    </message>
    <message>
        <source>Tab %1: %2</source>
        <translation>タブ%1: %2</translation>
    </message>
    <message>
        <source>Sprite %1</source>
        <translation>スプライト%1</translation>
    </message>
    <message>
        <source>Map at %1,%2</source>
        <translation>マップ（%1,%2）</translation>
    </message>
    <message>
        <source>SFX %1</source>
        <translation>SFX %1</translation>
    </message>
    <message>
        <source>Pattern %1</source>
        <translation>パターン%1</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Studio note %1</source>
        <translation>スタジオのメモ %1</translation>
    </message>
    <message>
        <source>Section __%1__</source>
        <translation>セクション__%1__</translation>
    </message>
    <message>
        <source>its condition failed: %1</source>
        <translation>条件式の評価に失敗しました: %1</translation>
    </message>
    <message>
        <source>what it logs failed: %1</source>
        <translation>ログの式の評価に失敗しました: %1</translation>
    </message>
    <message>
        <source>%1 is about to change from %2 to %3</source>
        <translation>%1 が %2 から %3 に変わるところです</translation>
    </message>
    <message>
        <source>%1 changed from %2 to %3</source>
        <translation>%1が%2から%3に変わりました</translation>
    </message>
    <message>
        <source>this is longer than %1 characters</source>
        <translation>%1文字を超えています</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>メモリが足りません</translation>
    </message>
    <message>
        <source>it failed</source>
        <translation>失敗しました</translation>
    </message>
    <message>
        <source>stopped, since it waits for a frame or runs for more than a second</source>
        <translation>フレームを待機したか、実行が1秒を超えたため、中止しました</translation>
    </message>
    <message>
        <source>the cart has a syntax error, so none of it has run</source>
        <translation>カートに構文エラーがあるため、何も実行されていません</translation>
    </message>
    <message>
        <source>%1 is no longer there</source>
        <translation>%1はもう存在しません</translation>
    </message>
    <message>
        <source>%1 (tab %2, line %3)</source>
        <translation>%1（タブ%2、%3行目）</translation>
    </message>
    <message>
        <source>function or expression too complex</source>
        <translation>関数または式が複雑すぎます</translation>
    </message>
    <message>
        <source>the cart is not saved yet, so it has no folder to look in</source>
        <translation>カートが未保存のため、探すフォルダーがありません</translation>
    </message>
    <message>
        <source>outside the cart&apos;s folder, only .lua and .p8 files can be included</source>
        <translation>カートのフォルダーの外からインクルードできるのは、.luaと.p8のファイルだけです</translation>
    </message>
    <message>
        <source>unfinished long string</source>
        <translation>長い文字列が閉じられていません</translation>
    </message>
    <message>
        <source>unfinished long comment</source>
        <translation>長いコメントが閉じられていません</translation>
    </message>
    <message>
        <source>malformed number near &apos;%1&apos;</source>
        <translation>&apos;%1&apos;付近の数値の形式が正しくありません</translation>
    </message>
    <message>
        <source>invalid escape sequence &apos;%1&apos;</source>
        <translation>エスケープシーケンス&apos;%1&apos;は無効です</translation>
    </message>
    <message>
        <source>unfinished string</source>
        <translation>文字列が閉じられていません</translation>
    </message>
    <message>
        <source>PICO-8 accepts a short form whose condition goes on after its brackets, but other tools do not</source>
        <translation>括弧の後に条件が続く短縮形は、PICO-8では使えますが、他のツールでは使えません</translation>
    </message>
    <message>
        <source>Put brackets around the condition</source>
        <translation>条件を括弧で囲む</translation>
    </message>
    <message>
        <source>Remove the blank</source>
        <translation>空白を削除</translation>
    </message>
    <message>
        <source>Move the comment to a line of its own, below</source>
        <translation>コメントを次の行に移動</translation>
    </message>
    <message>
        <source>a blank or a comment after &apos;?&apos; makes PICO-8 take the next line into this short &apos;if&apos; or &apos;while&apos;</source>
        <translation>&apos;?&apos;の後に空白やコメントがあると、PICO-8は次の行もこの短縮形の&apos;if&apos;や&apos;while&apos;に含めます</translation>
    </message>
    <message>
        <source>%1 gets to %2 in this loop, which is past 32767 and wraps around</source>
        <translation>%1 はこのループで %2 に達し、32767 を超えて一周します</translation>
    </message>
    <message>
        <source>%1 is %2, which is past 32767 and wraps around</source>
        <translation>%1 は %2 で、32767 を超えて一周します</translation>
    </message>
    <message>
        <source>End the loop at %1</source>
        <translation>ループを %1 で終える</translation>
    </message>
    <message>
        <source>this loop never runs, since %1 is past 32767 and wraps around to %2</source>
        <translation>%1 は 32767 を超えて %2 になるため、このループは実行されません</translation>
    </message>
    <message>
        <source>no whole number is past 32767, so counting up never ends this loop</source>
        <translation>32767 を超える整数はないため、数え上げてもこのループは終わりません</translation>
    </message>
    <message>
        <source>%1 is past 32767, so it wraps around to %2</source>
        <translation>%1は32767を超えるため、桁あふれして%2になります</translation>
    </message>
    <message>
        <source>Change to &apos;%1&apos;</source>
        <translation>&apos;%1&apos;に変更</translation>
    </message>
    <message>
        <source>this table already has &apos;%1&apos;, whose first value is lost</source>
        <translation>このテーブルにはすでに&apos;%1&apos;があり、最初の値は失われます</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is already a function, which this one replaces</source>
        <translation>関数&apos;%1&apos;はすでにあり、この定義で置き換えられます</translation>
    </message>
    <message>
        <source>this overwrites the built-in function &apos;%1&apos;</source>
        <translation>組み込み関数&apos;%1&apos;を上書きしています</translation>
    </message>
    <message>
        <source>Rename to &apos;%1&apos;</source>
        <translation>名前を&apos;%1&apos;に変更</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is never set, so it is nil</source>
        <translation>&apos;%1&apos;はどこでも代入されていないため、nilです</translation>
    </message>
    <message>
        <source>no goto leads to &apos;%1&apos;</source>
        <translation>&apos;%1&apos;へ飛ぶgotoがありません</translation>
    </message>
    <message>
        <source>the parameter &apos;%1&apos; is never used</source>
        <translation>引数&apos;%1&apos;は使われていません</translation>
    </message>
    <message>
        <source>field &apos;%1&apos; is never set. Did you mean &apos;%2&apos;?</source>
        <translation>フィールド &apos;%1&apos; は一度も設定されません。&apos;%2&apos; のことですか？</translation>
    </message>
    <message>
        <source>field &apos;%1&apos; is never set, so it is nil</source>
        <translation>フィールド &apos;%1&apos; は一度も設定されないため nil です</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is never set where this looks for it, so it is nil</source>
        <translation>&apos;%1&apos; はここから見える場所では設定されないため nil です</translation>
    </message>
    <message>
        <source>field &apos;%1&apos; is never set in this table, so it is nil</source>
        <translation>フィールド &apos;%1&apos; はこのテーブルでは設定されないため nil です</translation>
    </message>
    <message>
        <source>field &apos;%1&apos; is never read. Did you mean &apos;%2&apos;?</source>
        <translation>フィールド &apos;%1&apos; は一度も読まれません。&apos;%2&apos; のことですか？</translation>
    </message>
    <message>
        <source>the function &apos;%1&apos; is never used</source>
        <translation>関数&apos;%1&apos;は使われていません</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is set but never used</source>
        <translation>&apos;%1&apos;は代入されていますが、使われていません</translation>
    </message>
    <message>
        <source>field &apos;%1&apos; is set but never read</source>
        <translation>フィールド &apos;%1&apos; は設定されますが一度も読まれません</translation>
    </message>
    <message>
        <source>Remove &apos;%1&apos;</source>
        <translation>&apos;%1&apos;を削除</translation>
    </message>
    <message>
        <source>cannot use &apos;...&apos; outside a vararg function</source>
        <translation>可変長引数の関数の外では&apos;...&apos;を使えません</translation>
    </message>
    <message>
        <source>The code has more than %1 characters, and is too long to count or run.</source>
        <translation>コードが%1文字を超えているため、数えることも実行することもできません。</translation>
    </message>
    <message>
        <source>The code has %1 tokens. PICO-8 runs at most %2.</source>
        <translation>コードは%1トークンです。PICO-8で実行できるのは%2トークンまでです。</translation>
    </message>
    <message>
        <source>The code has %1 characters. PICO-8 loads at most %2.</source>
        <translation>コードは%1文字です。PICO-8で読み込めるのは%2文字までです。</translation>
    </message>
    <message>
        <source>The code compresses to %1 bytes. A .p8.png or .p8.rom holds at most %2.</source>
        <translation>コードは圧縮後%1バイトです。.p8.pngや.p8.romに入るのは%2バイトまでです。</translation>
    </message>
    <message>
        <source>%1 has no block to close</source>
        <translation>%1で閉じるブロックがありません</translation>
    </message>
    <message>
        <source>unexpected symbol near %1</source>
        <translation>%1付近に予期しない記号があります</translation>
    </message>
    <message>
        <source>&apos;return&apos; must end its block, but %1 follows</source>
        <translation>&apos;return&apos;はブロックの最後に置く必要がありますが、%1が続いています</translation>
    </message>
    <message>
        <source>&apos;=&apos; or a call expected near %1</source>
        <translation>%1付近に&apos;=&apos;か呼び出しが必要です</translation>
    </message>
    <message>
        <source>a variable or field expected before %1</source>
        <translation>%1の前に変数かフィールドが必要です</translation>
    </message>
    <message>
        <source>&apos;?&apos; takes the rest of its line, but %1 follows</source>
        <translation>&apos;?&apos;は行の残りすべてを引数にしますが、%1が続いています</translation>
    </message>
    <message>
        <source>a value expected near %1</source>
        <translation>%1付近に値が必要です</translation>
    </message>
    <message>
        <source>function arguments expected near %1</source>
        <translation>%1付近に関数の引数が必要です</translation>
    </message>
    <message>
        <source>No table is known to come here</source>
        <translation>ここに来るテーブルは見つかっていません</translation>
    </message>
    <message>
        <source>Any table may come here</source>
        <translation>ここにはどのテーブルも来る可能性があります</translation>
    </message>
    <message>
        <source>Another table, which the same code may use</source>
        <translation>同じコードが使うかもしれない別のテーブル</translation>
    </message>
    <message>
        <source>This string is used as the key</source>
        <translation>この文字列がキーとして使われています</translation>
    </message>
    <message>
        <source>A computed key may look for the old name</source>
        <translation>計算されたキーが古い名前を探すかもしれません</translation>
    </message>
    <message>
        <source>This loop sees the keys, in an order that depends on their names</source>
        <translation>このループはキーを、名前で決まる順序で扱います</translation>
    </message>
    <message>
        <source>The code is too tangled to tell its tables apart</source>
        <translation>コードが複雑すぎてテーブルを区別できません</translation>
    </message>
    <message>
        <source>PICO-8 knows &apos;%1&apos; by that name, so it must keep it.</source>
        <translation>&apos;%1&apos;はPICO-8がこの名前で参照するため、変更できません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may stand for the built-in of that name, so it cannot be renamed.</source>
        <translation>&apos;%1&apos;は同名の組み込み関数を指している可能性があるため、名前を変更できません。</translation>
    </message>
    <message>
        <source>This &apos;self&apos; comes with the &apos;:&apos; of its function, so it cannot be renamed.</source>
        <translation>この&apos;self&apos;は関数の&apos;:&apos;によって暗黙に作られるため、名前を変更できません。</translation>
    </message>
    <message>
        <source>&apos;?&apos; calls this &apos;%1&apos;, so it must keep its name.</source>
        <translation>&apos;?&apos;がこの&apos;%1&apos;を呼び出すため、名前を変更できません。</translation>
    </message>
    <message>
        <source>An included file is missing, and may use &apos;%1&apos;. Mend the #include first.</source>
        <translation>見つからないインクルードファイルがあり、そこで&apos;%1&apos;が使われている可能性があります。先に#includeを修正してください。</translation>
    </message>
    <message>
        <source>A syntax error makes it unclear where &apos;%1&apos; is used. Mend that first.</source>
        <translation>構文エラーのため、&apos;%1&apos;の使用箇所を特定できません。先にエラーを修正してください。</translation>
    </message>
    <message>
        <source>Put the cursor on a name to rename it.</source>
        <translation>変更する名前にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a name. Use letters, digits and _, with no digit first, and no keyword.</source>
        <translation>&apos;%1&apos;は名前に使えません。英字、数字、_を使ってください。数字で始まる名前とキーワードは使えません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is already in use. Choose another name.</source>
        <translation>&apos;%1&apos;はすでに使われています。別の名前にしてください。</translation>
    </message>
    <message>
        <source>Another &apos;%1&apos; is used within its reach, and the two would be mixed up. Choose another name.</source>
        <translation>スコープ内で別の&apos;%1&apos;が使われており、区別できなくなります。別の名前にしてください。</translation>
    </message>
    <message>
        <source>The cart has no _draw, _update or flip(), so any change in cycles changes its pace.</source>
        <translation>カートに_draw、_update、flip()のいずれもないため、サイクル数が変わると動作速度も変わります。</translation>
    </message>
    <message>
        <source>Another _ENV is in force here, and must lead to the built-in functions.</source>
        <translation>ここでは別の_ENVが有効です。そこから組み込み関数を参照できる必要があります。</translation>
    </message>
    <message>
        <source>Items of this table may become nil, after which # may count it differently.</source>
        <translation>このテーブルの要素にnilが代入されることがあるため、その後は#の結果が変わる可能性があります。</translation>
    </message>
    <message>
        <source>A call or a computed key in between could change %1, and the local would not follow.</source>
        <translation>途中の呼び出しや計算されたキーで%1が変わる可能性があり、その場合ローカル変数には反映されません。</translation>
    </message>
    <message>
        <source>No code names this field, but pairs() or a key that is worked out could reach it.</source>
        <translation>このフィールドを名前で使うコードはありませんが、pairs()や計算されたキーで参照される可能性があります。</translation>
    </message>
    <message>
        <source>The code uses _ENV, through which this name could be reached without being spelled.</source>
        <translation>コードが_ENVを使っているため、この名前が間接的に参照される可能性があります。</translation>
    </message>
    <message>
        <source>It is in an included file, which another cart may need it from.</source>
        <translation>インクルードファイル内にあるため、別のカートが必要としている可能性があります。</translation>
    </message>
    <message>
        <source>&lt;break&gt; not inside a loop</source>
        <translation>&lt;break&gt;がループの外にあります</translation>
    </message>
    <message>
        <source>no visible label &apos;%1&apos; for &lt;goto&gt;</source>
        <translation>&lt;goto&gt;から参照できるラベル&apos;%1&apos;がありません</translation>
    </message>
    <message>
        <source>too many local variables (limit is %1)</source>
        <translation>ローカル変数が多すぎます（上限は%1）</translation>
    </message>
    <message>
        <source>too many local variables (limit is %1, with those of PICO-8&apos;s own functions)</source>
        <translation>ローカル変数が多すぎます（PICO-8自身の関数の分を含め、上限は%1）</translation>
    </message>
    <message>
        <source>too many upvalues (limit is %1)</source>
        <translation>上位値が多すぎます（上限は%1）</translation>
    </message>
    <message>
        <source>too many labels or gotos (limit is %1)</source>
        <translation>ラベルまたはgotoが多すぎます（上限は%1）</translation>
    </message>
    <message>
        <source>label &apos;%1&apos; already defined</source>
        <translation>ラベル&apos;%1&apos;はすでに定義されています</translation>
    </message>
    <message>
        <source>&lt;goto %1&gt; jumps into the scope of local &apos;%2&apos;</source>
        <translation>&lt;goto %1&gt;がローカル変数&apos;%2&apos;のスコープ内に飛び込んでいます</translation>
    </message>
    <message>
        <source>more than %1 #include lines</source>
        <translation>#includeの行数が%1を超えています</translation>
    </message>
    <message>
        <source>the code is longer than %1 characters, the most that Cartwright reads</source>
        <translation>コードが、Cartwrightで読み込める上限の%1文字を超えています</translation>
    </message>
    <message>
        <source>there are no files to include here</source>
        <translation>ここにはインクルードできるファイルがありません</translation>
    </message>
    <message>
        <source>cannot include %1: %2</source>
        <translation>%1をインクルードできません: %2</translation>
    </message>
    <message>
        <source>cannot include %1: it has no tab %2</source>
        <translation>%1をインクルードできません: タブ%2がありません</translation>
    </message>
    <message>
        <source>%1 is itself included, so it cannot include %2. Move this line to the cart.</source>
        <translation>%1自体がインクルードされているため、%2をインクルードできません。この行をカートに移してください。</translation>
    </message>
    <message>
        <source>Insert &apos;%1&apos;</source>
        <translation>&apos;%1&apos;を挿入</translation>
    </message>
    <message>
        <source>code is nested more than %1 levels deep</source>
        <translation>コードのネストが%1段を超えています</translation>
    </message>
    <message>
        <source>%1 expected near %2</source>
        <translation>%2付近に%1が必要です</translation>
    </message>
    <message>
        <source>unclosed %1: %2 expected</source>
        <translation>%1が閉じられていません: %2が必要です</translation>
    </message>
    <message>
        <source>the constant %1 must be a number, a string in quotes, true, false or nil</source>
        <translation>定数%1は、数値、引用符で囲んだ文字列、true、false、nilのいずれかにしてください</translation>
    </message>
    <message>
        <source>the code has no global or top-level local named %1</source>
        <translation>%1という名前のグローバル変数やトップレベルのローカル変数は、コードにありません</translation>
    </message>
    <message>
        <source>%1:%2: expected a tick and the buttons (0-65535), such as &quot;120 16&quot;, or another line of a recording</source>
        <translation>%1:%2: &quot;120 16&quot;のようなティックとボタン（0～65535）、またはプレイ記録の他の形式の行が必要です</translation>
    </message>
    <message>
        <source>%1:%2: this recording was made by a newer Cartwright</source>
        <translation>%1:%2: このプレイ記録は、より新しいCartwrightで作られています</translation>
    </message>
    <message>
        <source>The game is replacing %1, which it saved before you rewound. That save is kept as %2.</source>
        <translation>巻き戻す前に保存した%1を、ゲームが上書きします。元のデータは%2として残します。</translation>
    </message>
    <message>
        <source>%1: the map is from another version of Cartwright</source>
        <translation>%1: 別のバージョンのCartwrightで作られた名前マップです</translation>
    </message>
    <message>
        <source>%1: the minified code has lines 1 to %2</source>
        <translation>%1: ミニファイしたコードの行は1～%2です</translation>
    </message>
    <message>
        <source>Line %1 is in the code that runs packed functions. Go down the lines that the error lists, and give the first that is past %2.</source>
        <translation>%1行目は、パックした関数を実行するコードの中です。エラーに並ぶ行を上から見て、%2より大きい最初の行を入力してください。</translation>
    </message>
    <message>
        <source>%1: this is not a map that minify wrote</source>
        <translation>%1: minifyが書き出した名前マップではありません</translation>
    </message>
    <message>
        <source>%1: this player is not part of this build of Cartwright</source>
        <translation>%1: このプレイヤーは、このビルドのCartwrightには含まれていません</translation>
    </message>
    <message>
        <source>%1: this is not a plate, as it has no %2</source>
        <translation>%1: %2がないため、テンプレートとして使えません</translation>
    </message>
    <message>
        <source>The player for this export is still being built, which takes some minutes the first time. You can go on working, or export a PICO-8 cart.</source>
        <translation>このエクスポート用のプレーヤーをビルド中です。初回は数分かかります。作業を続けるか、PICO-8カートとしてエクスポートできます。</translation>
    </message>
    <message>
        <source>The player for this export could not be built. %1 says why; scripts/build tries again.</source>
        <translation>このエクスポート用のプレーヤーをビルドできませんでした。理由は%1にあります。scripts/buildで再試行できます。</translation>
    </message>
    <message>
        <source>%1: this player is damaged</source>
        <translation>%1: このプレイヤーは壊れています</translation>
    </message>
    <message>
        <source>%1: there is no such cart beside this one</source>
        <translation>%1: このカートと同じ場所に、その名前のカートはありません</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1を書き込み中</translation>
    </message>
    <message>
        <source>a game can have at most %1 carts</source>
        <translation>1つのゲームに含められるカートは%1個までです</translation>
    </message>
    <message>
        <source>Minifying %1</source>
        <translation>%1をミニファイしています</translation>
    </message>
    <message>
        <source>%1: this is the name of a cart, and the export is not one</source>
        <translation>%1: これはカートの名前ですが、書き出すものはカートではありません</translation>
    </message>
    <message>
        <source>%1: two outputs would be written to this file</source>
        <translation>%1: 2つの出力がこのファイルに書き込まれてしまいます</translation>
    </message>
    <message>
        <source>%1: the game is made from this file, so it is not written over</source>
        <translation>%1: ゲームの元になるファイルなので、上書きしません</translation>
    </message>
    <message>
        <source>The other carts ask for %1, and will not find it as %2.</source>
        <translation>ほかのカートは%1を読み込むため、%2という名前では見つかりません。</translation>
    </message>
    <message>
        <source>PICO-8 will load the older %1 in place of %2. Delete it.</source>
        <translation>PICO-8は%2ではなく古い%1を読み込みます。削除してください。</translation>
    </message>
    <message>
        <source>%1 is bundled for its data alone, since its code does not run: %2</source>
        <translation>%1はコードが動かないため、データのためだけに同梱します: %2</translation>
    </message>
    <message>
        <source>Measuring the game</source>
        <translation>ゲームを計測しています</translation>
    </message>
    <message>
        <source>Playing both versions</source>
        <translation>両方のバージョンを再生中</translation>
    </message>
    <message>
        <source>Saving tokens</source>
        <translation>トークンを節約しています</translation>
    </message>
    <message>
        <source>Playtesting the game</source>
        <translation>ゲームをプレイテストしています</translation>
    </message>
    <message>
        <source>Packing the least busy code</source>
        <translation>実行の少ないコードをパックしています</translation>
    </message>
    <message>
        <source>Moving text into unused memory</source>
        <translation>テキストを未使用のメモリに移しています</translation>
    </message>
    <message>
        <source>The game looked for the cart “%1”, which is not bundled.</source>
        <translation>ゲームがカート「%1」を探しましたが、同梱されていません。</translation>
    </message>
    <message>
        <source>%1 is in that folder already, and is left as it is.</source>
        <translation>%1はすでにそのフォルダーにあるため、そのままにします。</translation>
    </message>
    <message>
        <source>%1: the code is %2 tokens over PICO-8&apos;s limit of %3. %4</source>
        <translation>%1: コードがPICO-8の上限%3を%2トークン超えています。%4</translation>
    </message>
    <message>
        <source>%1: the code is %2 characters over PICO-8&apos;s limit of %3. %4</source>
        <translation>%1: コードがPICO-8の上限%3を%2文字超えています。%4</translation>
    </message>
    <message>
        <source>%1: the code is %2 compressed bytes over PICO-8&apos;s limit of %3. %4</source>
        <translation>%1: 圧縮後のコードがPICO-8の上限%3を%2バイト超えています。%4</translation>
    </message>
    <message>
        <source>It fits without a name map, which takes some room.</source>
        <translation>名前マップは場所を取ります。なしにすれば収まります。</translation>
    </message>
    <message>
        <source>It fits if it is minified.</source>
        <translation>ミニファイすれば収まります。</translation>
    </message>
    <message>
        <source>It fits if fields are renamed too.</source>
        <translation>フィールド名も短縮すれば収まります。</translation>
    </message>
    <message>
        <source>Move some of it to another cart, or export for the web or the desktop, where it fits.</source>
        <translation>一部を別のカートに移すか、このままでも収まるWeb用かデスクトップ用に書き出してください。</translation>
    </message>
    <message>
        <source>Cut that much, or export for the web or the desktop, where it fits. The largest parts are %1.</source>
        <translation>その分を削るか、このままでも収まるWeb用かデスクトップ用に書き出してください。特に大きい部分は%1です。</translation>
    </message>
    <message>
        <source>%1: a constant is a name and a value, such as debug=false</source>
        <translation>%1: 定数は、debug=falseのように名前と値で指定します</translation>
    </message>
    <message>
        <source>constants can only be set in code that is minified</source>
        <translation>定数を設定できるのは、コードをミニファイする場合だけです</translation>
    </message>
    <message>
        <source>Code of more than %1 tokens is not packed. Move some of it to another cart.</source>
        <translation>%1トークンを超えるコードはパックしません。一部を別のカートに移してください。</translation>
    </message>
    <message>
        <source>All that can be packed is packed. Move some of it to another cart.</source>
        <translation>パックできるものはすべてパックしました。一部を別のカートに移してください。</translation>
    </message>
    <message>
        <source>All is packed that can be without dropping frames. The largest functions left are %1: cut them down, make them faster, or put --$pack before one.</source>
        <translation>フレームを落とさずにパックできるものはすべてパックしました。残っている大きな関数は%1です。小さくするか、速くするか、関数の前に--$packと書いてください。</translation>
    </message>
    <message>
        <source>The cart has printed %1 MB in a minute. The rest of that minute&apos;s output is dropped.</source>
        <translation>カートの出力が1分間で%1 MBに達しました。この1分間の残りの出力は破棄されます。</translation>
    </message>
    <message>
        <source>function or control structure too long</source>
        <translation>関数または制御構造が長すぎます</translation>
    </message>
    <message>
        <source>The loop at the top level is running now, and goes on with the old code.</source>
        <translation>トップレベルのループは現在実行中で、古いコードのまま続きます。</translation>
    </message>
    <message>
        <source>%1 is running now, and that call goes on with the old code.</source>
        <translation>%1は現在実行中で、その呼び出しは古いコードのまま続きます。</translation>
    </message>
    <message>
        <source>%1 has become a local, or is no longer one, and the running loop cannot follow.</source>
        <translation>%1がローカル変数になったか、そうでなくなりましたが、実行中のループには反映できません。</translation>
    </message>
    <message>
        <source>Copies of %1 made earlier do not have the variable %2, so they keep the old code.</source>
        <translation>以前に作られた%1のコピーには変数%2がないため、古いコードのままになります。</translation>
    </message>
    <message>
        <source>the cart named a file with control characters</source>
        <translation>カートが指定したファイル名に制御文字が含まれています</translation>
    </message>
    <message>
        <source>%1: a cart cannot use files outside its folders</source>
        <translation>%1: カートは自分のフォルダーの外のファイルを使えません</translation>
    </message>
    <message>
        <source>%1: a cart cannot use a file of this name</source>
        <translation>%1: カートはこの名前のファイルを使えません</translation>
    </message>
    <message>
        <source>the cart has written %1 MiB, and may write no more</source>
        <translation>カートはすでに%1 MiBを書き込んだため、これ以上書き込めません</translation>
    </message>
    <message>
        <source>%1 was not written in the project, since %2</source>
        <translation>%1はプロジェクトに書き込まれませんでした: %2</translation>
    </message>
    <message>
        <source>%1: cannot write the file</source>
        <translation>%1: ファイルに書き込めません</translation>
    </message>
    <message>
        <source>%1: this is not data that cstore() wrote, so it is ignored</source>
        <translation>%1: cstore()が書き込んだデータではないため、無視します</translation>
    </message>
    <message>
        <source>The start-up fails now (%1), so what it makes is as before.</source>
        <translation>起動処理がエラーになるため(%1)、それが作るものは以前のままです。</translation>
    </message>
    <message>
        <source>The start-up no longer comes to the running loop, so what it makes is as before.</source>
        <translation>起動処理が実行中のループに到達しなくなったため、それが作るものは以前のままです。</translation>
    </message>
    <message>
        <source>The start-up does not end, or waits for input, so what it makes is as before.</source>
        <translation>起動処理が終わらないか入力を待っているため、それが作るものは以前のままです。</translation>
    </message>
    <message>
        <source>This run&apos;s start-up was too long to repeat, so what it made is as before.</source>
        <translation>今回の起動処理は長すぎて再現できないため、それが作ったものは以前のままです。</translation>
    </message>
    <message>
        <source>The game goes on saving under the name that cartdata() had before.</source>
        <translation>ゲームはcartdata()の以前の名前で保存を続けます。</translation>
    </message>
    <message>
        <source>The game is not running, so the edit takes a restart.</source>
        <translation>ゲームが実行中ではないため、編集の反映には再起動が必要です。</translation>
    </message>
    <message>
        <source>The cart has saved %1 captures in a minute. Further ones are skipped until the next.</source>
        <translation>カートが1分間に%1件のキャプチャを保存しました。この1分間の残りのキャプチャはスキップされます。</translation>
    </message>
    <message>
        <source>%1: the file is larger than %2 MiB</source>
        <translation>%1: ファイルが%2 MiBを超えています</translation>
    </message>
    <message>
        <source>%1: its layers have more than %2 cells</source>
        <translation>%1: レイヤーのセルが%2個を超えています</translation>
    </message>
    <message>
        <source>%1: this was kept by a newer Cartwright</source>
        <translation>%1: より新しいCartwrightで保存されたものです</translation>
    </message>
    <message>
        <source>%1: a world has at most %2 kinds of entity, with %3 fields each</source>
        <translation>%1: ワールドのエンティティは最大%2種類、フィールドはそれぞれ%3個までです</translation>
    </message>
    <message>
        <source>%1: it is missing or empty, and %2 has entities of its kinds</source>
        <translation>%1: ファイルがないか空ですが、%2にはその種類のエンティティがあります</translation>
    </message>
    <message>
        <source>%1: this is not a project file: %2</source>
        <translation>%1: プロジェクトファイルではありません: %2</translation>
    </message>
    <message>
        <source>%1: the start cart must be inside the project&apos;s folder</source>
        <translation>%1: 開始カートはプロジェクトのフォルダー内に置いてください</translation>
    </message>
    <message>
        <source>%1: the build command must be one line of visible text, of at most %2 bytes</source>
        <translation>%1: ビルドコマンドは、見える文字だけの1行で%2バイト以内にしてください</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a text in quotes</source>
        <translation>%1: &quot;%2&quot;は引用符で囲んだ文字列にしてください</translation>
    </message>
    <message>
        <source>%1: the picture has %2x%3 pixels, and the most is 128x128. Shrink it, or cut it into tiles</source>
        <translation>%1: 画像は %2x%3 ピクセルですが、上限は 128x128 です。縮小するか、タイルに分割してください</translation>
    </message>
    <message>
        <source>%1: the file is damaged</source>
        <translation>%1: ファイルが壊れています</translation>
    </message>
    <message>
        <source>%1: this is not a Tiled map in the TMX format</source>
        <translation>%1: TMX形式のTiledマップではありません</translation>
    </message>
    <message>
        <source>it declares an entity</source>
        <translation>XMLの実体が宣言されています</translation>
    </message>
    <message>
        <source>%1:%2: the XML is damaged: %3</source>
        <translation>%1:%2: XMLが壊れています: %3</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation>入れ子が%1段を超えています</translation>
    </message>
    <message>
        <source>it has more than %1 elements</source>
        <translation>要素が%1個を超えています</translation>
    </message>
    <message>
        <source>%1: the tiles are %2x%3 pixels; a cart&apos;s are 8x8</source>
        <translation>%1: タイルが%2x%3ピクセルです。カートのタイルは8x8です</translation>
    </message>
    <message>
        <source>%1: the map is not orthogonal, as a cart&apos;s is</source>
        <translation>%1: マップが、カートと同じ直交型ではありません</translation>
    </message>
    <message>
        <source>%1: its image layers</source>
        <translation>%1: 画像レイヤー</translation>
    </message>
    <message>
        <source>%1: properties that are classes of Tiled&apos;s</source>
        <translation>%1: Tiledのクラス型のプロパティ</translation>
    </message>
    <message>
        <source>%1: the animations of its tiles</source>
        <translation>%1: タイルのアニメーション</translation>
    </message>
    <message>
        <source>%1: the map is infinite; turn that off in Tiled&apos;s map properties</source>
        <translation>%1: 無限マップです。Tiledのマップのプロパティで無効にしてください</translation>
    </message>
    <message>
        <source>%1: the map has no cells</source>
        <translation>%1: マップにセルがありません</translation>
    </message>
    <message>
        <source>%1: it has more than %2 layers</source>
        <translation>%1: レイヤーが%2個を超えています</translation>
    </message>
    <message>
        <source>%1: the offsets and the parallax of its layers</source>
        <translation>%1: レイヤーのオフセットと視差</translation>
    </message>
    <message>
        <source>%1: it has more than %2 entities</source>
        <translation>%1: エンティティが%2個を超えています</translation>
    </message>
    <message>
        <source>%1: what its objects have from templates that cannot be read</source>
        <translation>%1: 読めないテンプレートからオブジェクトが受け継ぐ内容</translation>
    </message>
    <message>
        <source>%1: what its objects have from tilesets that cannot be read</source>
        <translation>%1: 読めないタイルセットからオブジェクトが受け継ぐ内容</translation>
    </message>
    <message>
        <source>%1: how its objects are turned and flipped</source>
        <translation>%1: オブジェクトの回転と反転</translation>
    </message>
    <message>
        <source>%1: in layer %2, how tiles are flipped or rotated (%3, from %4,%5)</source>
        <translation>%1: レイヤー%2のタイルの反転と回転（%3個、%4,%5から）</translation>
    </message>
    <message>
        <source>%1: in layer %2, tiles that are not among the sheet&apos;s 256 (%3, from %4,%5)</source>
        <translation>%1: レイヤー%2の、シートの256個にないタイル（%3個、%4,%5から）</translation>
    </message>
    <message>
        <source>the level takes %1 bytes (%2x%3 cells, layers: %4), which is %5 more than PICO-8&apos;s upper memory</source>
        <translation>レベルは%1バイト（%2x%3セル、%4レイヤー）で、PICO-8の上位メモリを%5バイト超えています</translation>
    </message>
    <message>
        <source>the level is %1 cells wide, which is %2 more than PICO-8&apos;s map can be</source>
        <translation>レベルの幅は%1セルで、PICO-8のマップの上限を%2セル超えています</translation>
    </message>
    <message>
        <source>%1: it has more than %2 tilesets and templates</source>
        <translation>%1: タイルセットとテンプレートが%2個を超えています</translation>
    </message>
    <message>
        <source>%1: the tileset is %2 tiles wide; the sprite sheet is 16</source>
        <translation>%1: タイルセットの幅が%2タイルです。スプライトシートの幅は16です</translation>
    </message>
    <message>
        <source>%1:%2: the layer is damaged: it does not hold the map&apos;s %3 cells</source>
        <translation>%1:%2: レイヤーが壊れています。マップの%3セル分のデータになっていません</translation>
    </message>
    <message>
        <source>SFX %1 is a drawn waveform, and has no notes.</source>
        <translation>SFX %1は手描き波形で、ノートはありません。</translation>
    </message>
    <message>
        <source>an unknown exception</source>
        <translation>不明な例外</translation>
    </message>
    <message>
        <source>There is no cart %1. It looked beside the first cart for %2.p8 and %2.p8.png, and for revisions such as %2-0.p8.png. Download that from PICO-8&apos;s forum, and put it there.</source>
        <translation>カート%1がありません。最初のカートと同じ場所で、%2.p8、%2.p8.png、および%2-0.p8.pngなどのリビジョンを探しました。PICO-8のフォーラムからダウンロードして、そこに置いてください。</translation>
    </message>
    <message>
        <source>There is no cart %1. It looked beside the first cart, in any letter case.</source>
        <translation>カート%1がありません。最初のカートと同じ場所を、大文字と小文字を区別せずに探しました。</translation>
    </message>
    <message>
        <source>There is no cart %1. It looked beside the first cart for %1.p8, %1.p8.png, %1.png and %1.p8.rom, in any letter case.</source>
        <translation>カート%1がありません。最初のカートと同じ場所で、%1.p8、%1.p8.png、%1.png、%1.p8.romを、大文字と小文字を区別せずに探しました。</translation>
    </message>
    <message>
        <source>%1 and %2 differ only in the case of their letters; rename one of them</source>
        <translation>%1と%2は大文字と小文字しか違いません。どちらかの名前を変更してください</translation>
    </message>
    <message>
        <source>%1: another program has just changed this file</source>
        <translation>%1: 別のプログラムがたった今このファイルを変更しました</translation>
    </message>
    <message>
        <source>%1. Only these files were written: %2</source>
        <translation>%1。書き込まれたのは次のファイルだけです: %2</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>%1内: %2</translation>
    </message>
    <message>
        <source>%1: there is no cart in this folder</source>
        <translation>%1: このフォルダーにカートはありません</translation>
    </message>
    <message>
        <source>it is outside the project</source>
        <translation>プロジェクトの外にあります</translation>
    </message>
    <message>
        <source>it is a hidden file, or in a hidden folder</source>
        <translation>隠しファイル、または隠しフォルダー内のファイルです</translation>
    </message>
    <message>
        <source>it is another kind of file, or a link to one</source>
        <translation>別の種類のファイル、またはそのリンクです</translation>
    </message>
    <message>
        <source>a build command might run it</source>
        <translation>ビルドコマンドが実行する可能性があります</translation>
    </message>
    <message>
        <source>%1: the file has been deleted</source>
        <translation>%1: ファイルは削除されました</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is included by more than %2 other carts, which is too many to follow</source>
        <translation>%1は%2個を超えるカートにインクルードされていて、多すぎて追えません</translation>
    </message>
    <message>
        <source>%1: there is a file of that name already</source>
        <translation>%1: 同じ名前のファイルがすでにあります</translation>
    </message>
    <message>
        <source>%1: a cart keeps its extension. Save As gives it another format</source>
        <translation>%1: カートの拡張子は変えられません。形式を変えるには「名前を付けて保存」を使います</translation>
    </message>
    <message>
        <source>%1: a project keeps at least one cart</source>
        <translation>%1: プロジェクトには少なくとも1つのカートが必要です</translation>
    </message>
    <message>
        <source>its name was typed as the game ran. Run the game again to have it written</source>
        <translation>その名前はゲームの実行中に入力されました。書き込むには、もう一度実行してください</translation>
    </message>
    <message>
        <source>There was not enough memory to apply an edit.</source>
        <translation>編集を反映するためのメモリが足りませんでした。</translation>
    </message>
    <message>
        <source>Play has made %1 anew, so it is a guess that the edit belongs there.</source>
        <translation>%1はプレイ中に作り直されたため、編集の反映先は推測です。</translation>
    </message>
    <message>
        <source>It is a guess which item of %1 is which.</source>
        <translation>%1のどの要素がどれに当たるかは推測です。</translation>
    </message>
    <message>
        <source>%1 belongs to a coroutine or loop that has begun, and stays as it was.</source>
        <translation>%1は開始済みのコルーチンまたはループのものなので、以前のままです。</translation>
    </message>
    <message>
        <source>%1 is running now, and that call is past the code that changed.</source>
        <translation>%1は現在実行中で、その呼び出しは変更されたコードをすでに通過しています。</translation>
    </message>
    <message>
        <source>%1: on Windows, a cart cannot use a file of this name</source>
        <translation>%1: Windows では、カートはこの名前のファイルを使えません</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs its table as &apos;%2&apos;, so call it with &apos;:&apos;</source>
        <translation>&apos;%1&apos; はテーブルを &apos;%2&apos; として必要とします。&apos;:&apos; で呼び出してください</translation>
    </message>
    <message>
        <source>&apos;:&apos; gives &apos;%1&apos; its table as &apos;%2&apos;, so call it with &apos;.&apos;</source>
        <translation>&apos;:&apos; は &apos;%1&apos; にテーブルを &apos;%2&apos; として渡してしまいます。&apos;.&apos; で呼び出してください</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes no arguments, so this is ignored</source>
        <translation>&apos;%1&apos; は引数を取らないため、これは無視されます</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes only one argument, so this is ignored</source>
        <translation>&apos;%1&apos; の引数は 1 個だけなので、これは無視されます</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes only %2 arguments, so this is ignored</source>
        <translation>&apos;%1&apos; の引数は %2 個までなので、これは無視されます</translation>
    </message>
    <message>
        <source>Remove what is ignored</source>
        <translation>無視される引数を削除</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is global, so all that this function makes shares the last one</source>
        <translation>&apos;%1&apos; はグローバルなので、この関数が作るものはすべて最後の値を共有します</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is global, so it is overwritten when this function calls itself</source>
        <translation>&apos;%1&apos; はグローバルなので、この関数が自分を呼ぶと上書きされます</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is global, so &apos;%2&apos; overwrites it while it is needed here</source>
        <translation>&apos;%1&apos; はグローバルなので、ここで必要な間に &apos;%2&apos; が上書きします</translation>
    </message>
    <message>
        <source>Make &apos;%1&apos; local</source>
        <translation>&apos;%1&apos; をローカルにする</translation>
    </message>
    <message>
        <source>Ignore this problem</source>
        <translation>この問題を無視</translation>
    </message>
    <message>
        <source>Stopped where %1 is written</source>
        <translation>%1 を書き込む所で停止</translation>
    </message>
    <message>
        <source>%1: these checks stay here, since %2 holds others</source>
        <translation>%1: %2 に別のチェックがあるため、これらのチェックはここに残ります</translation>
    </message>
    <message>
        <source>%1: a check may last an hour at most</source>
        <translation>%1: チェックの長さは最大1時間です</translation>
    </message>
    <message>
        <source>a frame takes %1% of the CPU, most of it in %2</source>
        <translation>1フレームでCPUの%1%を使います（主に %2）</translation>
    </message>
    <message>
        <source>the game hangs in %1</source>
        <translation>ゲームが %1 で固まります</translation>
    </message>
    <message>
        <source>the game hangs: it has finished no frame since tick %1</source>
        <translation>ゲームが固まります: ティック%1以降、フレームが終わっていません</translation>
    </message>
    <message>
        <source>the frame that ends in tick %1 takes %2% of the CPU</source>
        <translation>ティック%1で終わるフレームがCPUの%2%を使います</translation>
    </message>
    <message>
        <source>the picture is not as it was recorded, between ticks %1 and %2</source>
        <translation>ティック%1から%2の間で、画面が記録と異なります</translation>
    </message>
    <message>
        <source>%1: the name of a tiny ROM ends in .p8.rom</source>
        <translation>%1: タイニーROMの名前は.p8.romで終わる必要があります</translation>
    </message>
    <message>
        <source>the [%1] text holds something other than hex digits</source>
        <translation>[%1]テキストに16進数以外の文字が含まれています</translation>
    </message>
    <message>
        <source>the [%1] text is cut short</source>
        <translation>[%1]テキストが途中で切れています</translation>
    </message>
    <message>
        <source>%1 has assets, but includes no file in its folder whose name ends in %2</source>
        <translation>%1 にはアセットがありますが、フォルダー内の名前が %2 で終わるファイルをインクルードしていません</translation>
    </message>
    <message>
        <source>%1 was generated by a newer Cartwright, so it is not replaced</source>
        <translation>%1 は新しい Cartwright が生成したものなので、置き換えません</translation>
    </message>
    <message>
        <source>%1 has been edited by hand, so it is not replaced</source>
        <translation>%1 は手で編集されているので、置き換えません</translation>
    </message>
    <message>
        <source>%1: another program has changed the cart memory that holds packed assets, so that is not replaced</source>
        <translation>%1: パックしたアセットのあるカートのメモリを別のプログラムが変更したので、置き換えません</translation>
    </message>
    <message>
        <source>%1 was saved again, but taking it would replace sprites that were painted here</source>
        <translation>%1 が保存されましたが、取り込むとここで描いたスプライトが置き換わります</translation>
    </message>
    <message>
        <source>%1 is generated for another cart. Give this one&apos;s #include line another name</source>
        <translation>%1 は別のカート用に生成されます。このカートの #include 行を別の名前にしてください</translation>
    </message>
    <message>
        <source>with its levels and not minified, the code compresses to %1 bytes, which is %2 more than a cart holds</source>
        <translation>レベルを含むミニファイ前のコードは圧縮後%1バイトで、カートの容量を%2超えています</translation>
    </message>
    <message>
        <source>with its levels and not minified, the code has %1 characters, which is %2 more than a cart holds</source>
        <translation>レベルを含むミニファイ前のコードは%1文字で、カートの容量を%2超えています</translation>
    </message>
    <message>
        <source>%1: pixels that have none of the 16 colours, and get the nearest: %2</source>
        <translation>%1: 16 色のどれでもなく、最も近い色になるピクセル: %2</translation>
    </message>
    <message>
        <source>%1: the small decoder would take over two seconds for it, so the quick one is used</source>
        <translation>%1: 最小のデコーダーでは 2 秒を超えるため、高速のものを使います</translation>
    </message>
    <message>
        <source>Left out of the game: %1</source>
        <translation>ゲームに入らないもの: %1</translation>
    </message>
    <message>
        <source>%1: its cells take %2 characters, and the most is %3. Make two tables of it</source>
        <translation>%1: セルは %2 文字ありますが、上限は %3 です。2 つのテーブルに分けてください</translation>
    </message>
    <message>
        <source>%1: a sheet has room for %2 of its %3 frames</source>
        <translation>%1: %3 フレームのうち、シートに入るのは %2 です</translation>
    </message>
    <message>
        <source>%1: there is no room for the tag &quot;%2&quot;</source>
        <translation>%1: タグ「%2」を入れる場所がありません</translation>
    </message>
    <message>
        <source>%1: its layers have more than %2 million pixels to draw</source>
        <translation>%1: レイヤーの描画が %2 メガピクセルを超えます</translation>
    </message>
    <message>
        <source>%1: the pixels of the layer &quot;%2&quot; are damaged</source>
        <translation>%1: レイヤー「%2」のピクセルが壊れています</translation>
    </message>
    <message>
        <source>%1: the layer &quot;%2&quot; has the blend mode %3, and only Normal can be drawn here. Merge it down, or hide it</source>
        <translation>%1: レイヤー「%2」のブレンドモードは %3 ですが、描けるのは Normal だけです。下と結合するか、非表示にしてください</translation>
    </message>
    <message>
        <source>%1: the group &quot;%2&quot; has an opacity of its own, which cannot be drawn here. Flatten it</source>
        <translation>%1: グループ「%2」には独自の不透明度があり、ここでは描けません。統合してください</translation>
    </message>
    <message>
        <source>%1: the tiles of the layer &quot;%2&quot; are in another file, which is not read</source>
        <translation>%1: レイヤー「%2」のタイルは別のファイルにあり、読み込めません</translation>
    </message>
    <message>
        <source>%1: the Aseprite file is damaged, or not all there</source>
        <translation>%1: Aseprite ファイルが壊れているか、途中で切れています</translation>
    </message>
    <message>
        <source>%1: the picture is wider or higher than %2 pixels</source>
        <translation>%1: 画像の幅か高さが %2 ピクセルを超えています</translation>
    </message>
    <message>
        <source>%1: the layer &quot;%2&quot; is of a kind that cannot be drawn here. Hide it</source>
        <translation>%1: レイヤー「%2」はここでは描けない種類です。非表示にしてください</translation>
    </message>
    <message>
        <source>%1: this is not an Aseprite file</source>
        <translation>%1: Aseprite ファイルではありません</translation>
    </message>
    <message>
        <source>%1:%2: a cell starts with a quote that is never closed</source>
        <translation>%1:%2: セルの先頭の引用符が閉じられていません</translation>
    </message>
    <message>
        <source>%1: a table has at most %2 KiB</source>
        <translation>%1: テーブルの上限は %2 KiB です</translation>
    </message>
    <message>
        <source>%1: this is a workbook. Save it as &quot;CSV UTF-8&quot;</source>
        <translation>%1: これはブックです。「CSV UTF-8」で保存してください</translation>
    </message>
    <message>
        <source>%1:%2: the file is not in UTF-8. Save it as &quot;CSV UTF-8&quot;</source>
        <translation>%1:%2: ファイルが UTF-8 ではありません。「CSV UTF-8」で保存してください</translation>
    </message>
    <message>
        <source>%1: the table has no row with the names of its columns</source>
        <translation>%1: テーブルに列名の行がありません</translation>
    </message>
    <message>
        <source>%1:%2: two columns are called &apos;%3&apos;</source>
        <translation>%1:%2: &apos;%3&apos; という列が 2 つあります</translation>
    </message>
    <message>
        <source>%1:%2: &quot;%3&quot; is in column %4, which has no name in line %5</source>
        <translation>%1:%2: 「%3」は %4 列目にありますが、%5 行目にその列の名前がありません</translation>
    </message>
    <message>
        <source>%1: a table has at most %2 rows and %3 columns</source>
        <translation>%1: テーブルの上限は %2 行、%3 列です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no number from -32768 to 32767, such as 1200 or 0.5. Change it, or make the column one of text</source>
        <translation>「%1」は 1200 や 0.5 のような -32768 から 32767 の数ではありません。直すか、列をテキストにしてください</translation>
    </message>
    <message>
        <source>PICO-8&apos;s font has no %1, and prints other glyphs for it</source>
        <translation>PICO-8 のフォントに %1 はなく、別のグリフが表示されます</translation>
    </message>
    <message>
        <source>%1:%2: %3</source>
        <translation>%1:%2: %3</translation>
    </message>
    <message>
        <source>%1:%2: in the column &apos;%3&apos;, %4</source>
        <translation>%1:%2: 列 &apos;%3&apos;: %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be a fraction or thousands, since both marks are in use. Use one, and none for thousands</source>
        <translation>点とコンマの両方が使われているため、「%1」は小数とも桁区切りとも読めます。どちらかに統一し、桁区切りは使わないでください</translation>
    </message>
    <message>
        <source>%1: a cart has at most %2 assets</source>
        <translation>%1: カートのアセットは最大 %2 個です</translation>
    </message>
    <message>
        <source>the cart&apos;s line about %1 is damaged, or was written by a newer Cartwright</source>
        <translation>%1 についてのカートの行が壊れているか、新しい Cartwright が書いたものです</translation>
    </message>
    <message>
        <source>A name has up to %1 small letters, digits and _, with no digit first, and is no keyword.</source>
        <translation>名前は %1 文字までの小文字、数字、_ です。数字で始めることも、キーワードにすることもできません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the name of a built-in.</source>
        <translation>&apos;%1&apos; は組み込みの名前です。</translation>
    </message>
    <message>
        <source>Assets are files beside the cart, so save it as a .p8 first.</source>
        <translation>アセットはカートの隣に置くファイルなので、先に .p8 として保存してください。</translation>
    </message>
    <message>
        <source>%1: an asset is a PNG, an Aseprite file, a CSV file or a cart. Save a workbook as &quot;CSV UTF-8&quot;</source>
        <translation>%1: アセットにできるのは PNG、Aseprite ファイル、CSV ファイル、カートです。ブックは「CSV UTF-8」で保存してください</translation>
    </message>
    <message>
        <source>%1: this is a picture, and no code. Make it an asset</source>
        <translation>%1: これは画像で、コードではありません。アセットにしてください</translation>
    </message>
    <message>
        <source>a cart follows at most %1 files</source>
        <translation>カートが監視できるファイルは最大 %1 個です</translation>
    </message>
    <message>
        <source>%1: the map has no tile layer</source>
        <translation>%1: マップにタイルレイヤーがありません</translation>
    </message>
    <message>
        <source>%1: there is no tile layer &apos;%2&apos;. It has: %3</source>
        <translation>%1: タイルレイヤー「%2」はありません。あるのは: %3</translation>
    </message>
    <message>
        <source>a cart&apos;s map cannot hold this. %1</source>
        <translation>カートのマップには入れられません。%1</translation>
    </message>
    <message>
        <source>%1: its objects (%2), which only a world has</source>
        <translation>%1: オブジェクト（%2個）。ワールドでのみ使えます</translation>
    </message>
    <message>
        <source>%1: its tiles pack to %2 bytes, which is %3 more than a whole cart holds. Share the levels out among several carts</source>
        <translation>%1: タイルはパック後%2バイトで、カート全体の容量を%3バイト超えています。レベルを複数のカートに分けてください</translation>
    </message>
    <message>
        <source>%1: its texts use nearly every character, and leave none to part them</source>
        <translation>%1: テキストがほぼすべての文字を使っていて、区切りに使える文字がありません</translation>
    </message>
    <message>
        <source>%1: its entities and fields take %2 characters, which is %3 more than a string holds. Share the levels out among several worlds</source>
        <translation>%1: エンティティとフィールドは%2文字で、文字列の上限を%3文字超えています。レベルを複数のワールドに分けてください</translation>
    </message>
    <message>
        <source>%1: the picture %2. Import that on the Sprites page</source>
        <translation>%1: 画像%2。スプライトのページで取り込んでください</translation>
    </message>
    <message>
        <source>%1: the field %2, which is a list or a tile</source>
        <translation>%1: リストまたはタイルのフィールド%2</translation>
    </message>
    <message>
        <source>%1: the level %2, which is too large</source>
        <translation>%1: 大きすぎるレベル%2</translation>
    </message>
    <message>
        <source>%1: the background picture %2</source>
        <translation>%1: 背景画像%2</translation>
    </message>
    <message>
        <source>%1: the depth of the level %2</source>
        <translation>%1: レベル%2の奥行き</translation>
    </message>
    <message>
        <source>%1: the layer %2, whose grid is no multiple of 8 pixels</source>
        <translation>%1: グリッドが8ピクセルの倍数でないレイヤー%2</translation>
    </message>
    <message>
        <source>%1: the offset of the layer %2</source>
        <translation>%1: レイヤー%2のオフセット</translation>
    </message>
    <message>
        <source>%1: the rules and the values of the layer %2. The tiles that they gave are kept</source>
        <translation>%1: レイヤー%2のルールと値。生成済みのタイルは残ります</translation>
    </message>
    <message>
        <source>%1: in layer %2, tiles that lie beyond 128x128 pixels of their picture, or off its grid</source>
        <translation>%1: レイヤー%2の、画像の128x128ピクセルの外かグリッド外にあるタイル</translation>
    </message>
    <message>
        <source>%1: in layer %2, the first tile of the picture, since sprite 0 is an empty cell</source>
        <translation>%1: レイヤー%2の、画像の最初のタイル（スプライト0は空のセルのため）</translation>
    </message>
    <message>
        <source>%1: in layer %2, tiles that lie under others</source>
        <translation>%1: レイヤー%2の、ほかのタイルの下にあるタイル</translation>
    </message>
    <message>
        <source>%1: in layer %2, how far tiles lie off the grid</source>
        <translation>%1: レイヤー%2のタイルのグリッドからのずれ</translation>
    </message>
    <message>
        <source>%1: in field %2, links to entities of other levels</source>
        <translation>%1: フィールド%2の、ほかのレベルのエンティティへのリンク</translation>
    </message>
    <message>
        <source>%1: this is not a project of LDtk 1.0 or later, or it is damaged</source>
        <translation>%1: LDtk 1.0以降のプロジェクトではないか、壊れています</translation>
    </message>
    <message>
        <source>%1: its tileset has only %2 tiles</source>
        <translation>%1: タイルセットのタイルは%2個だけです</translation>
    </message>
    <message>
        <source>%1: sprite %2 would become sprite 0, which is an empty cell</source>
        <translation>%1: スプライト%2が、空のセルであるスプライト0になってしまいます</translation>
    </message>
    <message>
        <source>%1, which is a level of the world already</source>
        <translation>すでにワールドのレベルである%1</translation>
    </message>
    <message>
        <source>%1: the maps that it takes in by a pattern</source>
        <translation>%1: パターンで取り込まれるマップ</translation>
    </message>
    <message>
        <source>%1: in field %2, &apos;%3&apos;, which is no number from -32768 to 32767</source>
        <translation>%1: フィールド%2の「%3」（-32768から32767の数ではありません）</translation>
    </message>
    <message>
        <source>%1: in field %2, &apos;%3&apos;, which is no level of the world</source>
        <translation>%1: フィールド%2の「%3」（ワールドのレベルではありません）</translation>
    </message>
    <message>
        <source>%1: it has %2 levels, and the most is %3</source>
        <translation>%1: レベルが%2個あります。上限は%3個です</translation>
    </message>
    <message>
        <source>%1: the JSON is damaged: %2</source>
        <translation>%1: JSONが壊れています: %2</translation>
    </message>
    <message>
        <source>its properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>entity %1</source>
        <translation>エンティティ%1</translation>
    </message>
    <message>
        <source>kind %1</source>
        <translation>種類%1</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>レイヤー%1</translation>
    </message>
    <message>
        <source>%1, from cell %2,%3</source>
        <translation>%1、セル%2,%3から</translation>
    </message>
    <message>
        <source>its size or its tilesets</source>
        <translation>サイズまたはタイルセット</translation>
    </message>
    <message>
        <source>%1: this is not a world of Tiled&apos;s, with a list of maps</source>
        <translation>%1: マップのリストを持つTiledのワールドではありません</translation>
    </message>
    <message>
        <source>the layer %1, whose tiles are all from another tileset</source>
        <translation>タイルがすべて別のタイルセットのものであるレイヤー%1</translation>
    </message>
    <message>
        <source>all of the world, until this is mended: %1</source>
        <translation>次を直すまでワールド全体: %1</translation>
    </message>
    <message>
        <source>Levels come from .tmx, .world and .ldtk files. Edit a tileset in Tiled.</source>
        <translation>レベルにできるのは.tmx、.world、.ldtkファイルです。タイルセットはTiledで編集してください。</translation>
    </message>
    <message>
        <source>The game starts as soon as before.</source>
        <translation>起動にかかる時間は変わりません。</translation>
    </message>
    <message>
        <source>The game starts %1 ms later.</source>
        <translation>起動が%1ミリ秒遅くなります。</translation>
    </message>
    <message>
        <source>Saying the same in fewer words saved %1 tokens.</source>
        <translation>同じ内容を短く書き直して、%1トークン節約しました。</translation>
    </message>
    <message>
        <source>Packing the least busy code into a string saved %1 tokens, after %2 for the code that runs it.</source>
        <translation>実行の少ないコードを文字列にパックして、%1トークン節約しました（実行用コードの%2トークンを差し引いた値）。</translation>
    </message>
    <message>
        <source>Packing added %1 tokens, since the code that runs packed functions takes %2.</source>
        <translation>パックした関数の実行用コードが%2トークンあるため、%1トークン増えました。</translation>
    </message>
    <message>
        <source>%1 Parts packed: %2, the largest being %3.</source>
        <translation>%1パックした部分は%2個で、大きいものは%3です。</translation>
    </message>
    <message>
        <source>Packed parts that never ran in the plays: %1. Packed code is about eight times slower, so play those scenes, or keep a function as it is with --$no-pack.</source>
        <translation>プレイ中に一度も実行されなかったパック部分: %1個。パックしたコードは約8倍遅いので、その場面をプレイするか、--$no-packで関数をそのまま残してください。</translation>
    </message>
    <message>
        <source>%1 bytes of text went into blank sprites, map or sounds, which are blank again once the game has started.</source>
        <translation>%1バイトのテキストを空のスプライト、マップ、サウンドに移しました。ゲームが始まると、そこは空に戻ります。</translation>
    </message>
    <message>
        <source>In %6 seconds of play, CPU goes from %1% to %2% on average, and from %3% to %4% in the busiest frame. %5</source>
        <translation>%6秒間のプレイで、CPUは平均%1%から%2%に、最も重いフレームでは%3%から%4%になります。%5</translation>
    </message>
    <message>
        <source>It takes %1 compressed bytes more than minifying alone.</source>
        <translation>ミニファイだけの場合より、圧縮後のサイズが%1バイト増えます。</translation>
    </message>
    <message>
        <source>The game drops frames that it did not before. Keep its busiest functions as they are with --$no-pack.</source>
        <translation>以前は落ちなかったフレームが落ちます。よく実行される関数を--$no-packでそのまま残してください。</translation>
    </message>
    <message>
        <source>The game shows other frames than before in one of the plays. That happens if it shows its CPU or memory, drops frames already, or relies on the order of pairs().</source>
        <translation>いずれかのプレイで、以前と違うフレームが表示されます。CPUやメモリを表示する場合、すでにフレームが落ちている場合、pairs()の順序に依存する場合に起こります。</translation>
    </message>
</context>
<context>
    <name>code::ApiEntry</name>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
</context>
<context>
    <name>code::Chip</name>
    <message>
        <source>Colour %1</source>
        <translation>色%1</translation>
    </message>
    <message>
        <source>Sprite %1</source>
        <translation>スプライト%1</translation>
    </message>
    <message>
        <source>SFX %1</source>
        <translation>SFX %1</translation>
    </message>
    <message>
        <source>Pattern %1</source>
        <translation>パターン%1</translation>
    </message>
    <message>
        <source>Flag %1</source>
        <translation>フラグ%1</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>フラグ</translation>
    </message>
    <message>
        <source>Fill pattern</source>
        <translation>塗りパターン</translation>
    </message>
    <message>
        <source>Screen palette</source>
        <translation>画面パレット</translation>
    </message>
    <message>
        <source>Drawing palette</source>
        <translation>描画パレット</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>フェード</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>フォント</translation>
    </message>
</context>
<context>
    <name>code::CodeModel</name>
    <message>
        <source>line %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1、%2行目</translation>
    </message>
</context>
<context>
    <name>code::CodePane</name>
    <message>
        <source>&amp;Go</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>L&amp;ines</source>
        <translation>行</translation>
    </message>
    <message>
        <source>C&amp;ursors</source>
        <translation>カーソル</translation>
    </message>
    <message>
        <source>Gl&amp;yphs</source>
        <translation>グリフ</translation>
    </message>
    <message>
        <source>Colours and &amp;Art</source>
        <translation>色とアート</translation>
    </message>
    <message>
        <source>Ta&amp;bs</source>
        <translation>タブ</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Show the problems</source>
        <translation>問題を表示</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>エラー1件</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>エラー%1件</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>警告1件</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>警告%1件</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>リファレンス</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>%1行、%2列</translation>
    </message>
    <message>
        <source>This is an included file. Its #include line decides its name and its place.</source>
        <translation>これはインクルードファイルです。名前と位置は#includeの行で決まります。</translation>
    </message>
    <message>
        <source>The name becomes a comment on the tab&apos;s first line.</source>
        <translation>名前は、タブの1行目のコメントになります。</translation>
    </message>
    <message>
        <source>Name this tab &apos;%1&apos;</source>
        <translation>このタブの名前を&apos;%1&apos;に設定</translation>
    </message>
    <message>
        <source>Name of the tab</source>
        <translation>タブの名前</translation>
    </message>
    <message>
        <source>A cart keeps at least one tab.</source>
        <translation>カートには少なくとも1つのタブが必要です。</translation>
    </message>
    <message>
        <source>Delete Tab</source>
        <translation>タブの削除</translation>
    </message>
    <message>
        <source>Delete this tab and the code in it?</source>
        <translation>このタブと中のコードを削除しますか？</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>「元に戻す」で復元できます。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>The tab keeps an #include line. The file is written when you save.</source>
        <translation>タブには#include行が残ります。ファイルは保存時に書き込まれます。</translation>
    </message>
    <message>
        <source>Move this tab&apos;s code to %1</source>
        <translation>このタブのコードを%1へ移動</translation>
    </message>
    <message>
        <source>Name of the file</source>
        <translation>ファイル名</translation>
    </message>
    <message>
        <source>This works on a file that the cart includes once, and as a whole.</source>
        <translation>カートが1回だけ、全体をインクルードしているファイルに使えます。</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy for PICO-&amp;8</source>
        <translation>PICO-8用にコピー</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Toggle Co&amp;mment</source>
        <translation>コメントの切り替え</translation>
    </message>
    <message>
        <source>&amp;Indent</source>
        <translation>インデント</translation>
    </message>
    <message>
        <source>U&amp;nindent</source>
        <translation>インデント解除</translation>
    </message>
    <message>
        <source>&amp;Duplicate Lines</source>
        <translation>行を複製</translation>
    </message>
    <message>
        <source>De&amp;lete Lines</source>
        <translation>行を削除</translation>
    </message>
    <message>
        <source>Move Lines &amp;Up</source>
        <translation>行を上へ移動</translation>
    </message>
    <message>
        <source>Move Lines Do&amp;wn</source>
        <translation>行を下へ移動</translation>
    </message>
    <message>
        <source>Insert &amp;Glyph…</source>
        <translation>グリフを挿入…</translation>
    </message>
    <message>
        <source>Insert &amp;Hiragana…</source>
        <translation>ひらがなを挿入…</translation>
    </message>
    <message>
        <source>hiragana</source>
        <translation>ひらがな</translation>
    </message>
    <message>
        <source>Insert &amp;Katakana…</source>
        <translation>カタカナを挿入…</translation>
    </message>
    <message>
        <source>katakana</source>
        <translation>カタカナ</translation>
    </message>
    <message>
        <source>&amp;Shift and a Letter Type a Glyph</source>
        <translation>Shift+英字でグリフを入力</translation>
    </message>
    <message>
        <source>&amp;Wrap Long Lines</source>
        <translation>長い行を折り返す</translation>
    </message>
    <message>
        <source>Type &amp;Puny Letters</source>
        <translation>小型文字（Puny）で入力</translation>
    </message>
    <message>
        <source>C&amp;omplete</source>
        <translation>補完</translation>
    </message>
    <message>
        <source>Show Pa&amp;rameters</source>
        <translation>引数を表示</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>名前の変更…</translation>
    </message>
    <message>
        <source>Fi&amp;x Problem…</source>
        <translation>問題を修正…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>整形</translation>
    </message>
    <message>
        <source>Format the &amp;Whole Project</source>
        <translation>プロジェクト全体を整形</translation>
    </message>
    <message>
        <source>Increase Number</source>
        <translation>数値を増やす</translation>
    </message>
    <message>
        <source>Decrease Number</source>
        <translation>数値を減らす</translation>
    </message>
    <message>
        <source>Add Cursor &amp;Above</source>
        <translation>カーソルを上に追加</translation>
    </message>
    <message>
        <source>Add Cursor &amp;Below</source>
        <translation>カーソルを下に追加</translation>
    </message>
    <message>
        <source>Select &amp;Next Occurrence</source>
        <translation>次の一致を選択</translation>
    </message>
    <message>
        <source>Select All &amp;Occurrences</source>
        <translation>すべての一致を選択</translation>
    </message>
    <message>
        <source>Go to Start of Line</source>
        <translation>行頭へ移動</translation>
    </message>
    <message>
        <source>Go to End of Line</source>
        <translation>行末へ移動</translation>
    </message>
    <message>
        <source>Go to Top</source>
        <translation>先頭へ移動</translation>
    </message>
    <message>
        <source>Go to Bottom</source>
        <translation>末尾へ移動</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>検索…</translation>
    </message>
    <message>
        <source>Go to &amp;Symbol…</source>
        <translation>シンボルへ移動…</translation>
    </message>
    <message>
        <source>&amp;PICO-8 Reference</source>
        <translation>PICO-8リファレンス</translation>
    </message>
    <message>
        <source>&amp;Help on This</source>
        <translation>この項目のヘルプ</translation>
    </message>
    <message>
        <source>&amp;Replace…</source>
        <translation>置換…</translation>
    </message>
    <message>
        <source>Find Ne&amp;xt</source>
        <translation>次を検索</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>前を検索</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>定義へ移動</translation>
    </message>
    <message>
        <source>Find R&amp;eferences</source>
        <translation>参照を検索</translation>
    </message>
    <message>
        <source>Show &amp;Call Hierarchy</source>
        <translation>呼び出し階層を表示</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>指定行へ移動…</translation>
    </message>
    <message>
        <source>Go to &amp;Matching Bracket or End</source>
        <translation>対応する括弧・endへ移動</translation>
    </message>
    <message>
        <source>Next Function</source>
        <translation>次の関数</translation>
    </message>
    <message>
        <source>Previous Function</source>
        <translation>前の関数</translation>
    </message>
    <message>
        <source>Next &amp;Problem</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>Previous Problem</source>
        <translation>前の問題</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Go F&amp;orward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>PICO-8 shows no more than %1 tabs.</source>
        <translation>PICO-8で表示できるタブは%1個までです。</translation>
    </message>
    <message>
        <source>New &amp;Tab</source>
        <translation>新しいタブ</translation>
    </message>
    <message>
        <source>&amp;Name Tab…</source>
        <translation>タブ名の設定…</translation>
    </message>
    <message>
        <source>&amp;Delete Tab</source>
        <translation>タブを削除</translation>
    </message>
    <message>
        <source>&amp;Close File</source>
        <translation>ファイルを閉じる</translation>
    </message>
    <message>
        <source>Move Tab to a &amp;File…</source>
        <translation>タブをファイルへ移動…</translation>
    </message>
    <message>
        <source>Move File &amp;into the Cart</source>
        <translation>ファイルをカート内へ移動</translation>
    </message>
    <message>
        <source>Move Tab &amp;Left</source>
        <translation>タブを左へ移動</translation>
    </message>
    <message>
        <source>Move Tab &amp;Right</source>
        <translation>タブを右へ移動</translation>
    </message>
    <message>
        <source>N&amp;ext Tab</source>
        <translation>次のタブ</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>前のタブ</translation>
    </message>
    <message>
        <source>Sp&amp;lit View</source>
        <translation>分割表示</translation>
    </message>
    <message>
        <source>Go to Ot&amp;her Side</source>
        <translation>反対側へ移動</translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation>折りたたむ</translation>
    </message>
    <message>
        <source>&amp;Unfold</source>
        <translation>展開</translation>
    </message>
    <message>
        <source>Fold &amp;All</source>
        <translation>すべて折りたたむ</translation>
    </message>
    <message>
        <source>U&amp;nfold All</source>
        <translation>すべて展開</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Actual &amp;Size</source>
        <translation>標準サイズ</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Put the cursor on a name first.</source>
        <translation>先に名前にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>Nothing in the code sets &apos;%1&apos;.</source>
        <translation>コードに&apos;%1&apos;へ代入する箇所はありません。</translation>
    </message>
    <message>
        <source>References to %1</source>
        <translation>%1の参照</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>タブ</translation>
    </message>
    <message>
        <source>cart</source>
        <translation>カート</translation>
    </message>
    <message>
        <source>included file</source>
        <translation>インクルードファイル</translation>
    </message>
    <message>
        <source>Go to a function, variable, tab or file</source>
        <translation>関数、変数、タブ、ファイルへ移動</translation>
    </message>
    <message>
        <source>Nothing has such a name.</source>
        <translation>その名前のものはありません。</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1 内</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may be any of these</source>
        <translation>&apos;%1&apos; はこのどれかです</translation>
    </message>
    <message>
        <source>Put the cursor on a function&apos;s name, or inside a function, first.</source>
        <translation>先にカーソルを関数の名前か関数の中に置いてください。</translation>
    </message>
    <message>
        <source>The top level</source>
        <translation>トップレベル</translation>
    </message>
    <message>
        <source>%1 calls</source>
        <translation>%1 回の呼び出し</translation>
    </message>
    <message>
        <source>Calls to %1</source>
        <translation>%1 への呼び出し</translation>
    </message>
    <message>
        <source>none that are known</source>
        <translation>見つかっていません</translation>
    </message>
    <message>
        <source>Calls from %1</source>
        <translation>%1 からの呼び出し</translation>
    </message>
    <message>
        <source>none of the cart&apos;s functions</source>
        <translation>カートの関数はありません</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>1～%1の数値を入力してください。</translation>
    </message>
    <message>
        <source>Go to line %1</source>
        <translation>%1行目へ移動</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>The code has no functions yet.</source>
        <translation>コードにはまだ関数がありません。</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>問題は見つかりませんでした。</translation>
    </message>
    <message>
        <source>There is no bracket or keyword with a partner here.</source>
        <translation>ここには、対になる括弧やキーワードがありません。</translation>
    </message>
    <message>
        <source>Ignore: %1</source>
        <translation>無視: %1</translation>
    </message>
    <message>
        <source>Type a new name for &apos;%1&apos;.</source>
        <translation>&apos;%1&apos;の新しい名前を入力してください。</translation>
    </message>
    <message>
        <source>1 place</source>
        <translation>1か所</translation>
    </message>
    <message>
        <source>%1 places</source>
        <translation>%1か所</translation>
    </message>
    <message>
        <source>See what renaming &apos;%1&apos; to &apos;%2&apos; would change…</source>
        <translation>&apos;%1&apos; を &apos;%2&apos; に変えた場合の変更を確認…</translation>
    </message>
    <message>
        <source>Rename &apos;%1&apos; to &apos;%2&apos;</source>
        <translation>&apos;%1&apos;を&apos;%2&apos;に変更</translation>
    </message>
    <message>
        <source>%1, in %2 carts</source>
        <translation>%1（%2個のカート）</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新しい名前</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>May be the same</source>
        <translation>同じものかもしれない箇所</translation>
    </message>
    <message>
        <source>The code has changed in the meantime, so nothing was renamed.</source>
        <translation>途中でコードが変わったため、名前は変更されませんでした。</translation>
    </message>
    <message>
        <source>Only PICO-8&apos;s Lua can be formatted.</source>
        <translation>整形できるのは PICO-8 の Lua だけです。</translation>
    </message>
    <message>
        <source>Files formatted: %1. Undo takes it back.</source>
        <translation>%1個のファイルを整形しました。「元に戻す」で取り消せます。</translation>
    </message>
    <message>
        <source>There is nothing on this line that has a plain fix.</source>
        <translation>この行には、簡単に修正できる問題はありません。</translation>
    </message>
    <message>
        <source>This must be fixed before the code can be formatted: %1</source>
        <translation>コードを整形するには、先に次の問題を修正してください: %1</translation>
    </message>
    <message>
        <source>Its first line says that this file is generated, so it is left as it is.</source>
        <translation>1行目に自動生成と書かれているため、このファイルはそのままにします。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>整形</translation>
    </message>
    <message>
        <source>The code is already formatted.</source>
        <translation>コードはすでに整形されています。</translation>
    </message>
    <message>
        <source>Put the cursor on a number first.</source>
        <translation>先に数値にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>ローカル変数</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>Loop variable</source>
        <translation>ループ変数</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>グローバル変数</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>%1 for more</source>
        <translation>%1で詳細を表示</translation>
    </message>
    <message>
        <source>Part of PICO-8 itself, for its prompt or its main loop.</source>
        <translation>PICO-8自体の一部で、プロンプトやメインループに使われます。</translation>
    </message>
    <message>
        <source>never read</source>
        <translation>参照なし</translation>
    </message>
    <message>
        <source>read once</source>
        <translation>参照1回</translation>
    </message>
    <message>
        <source>read %1 times</source>
        <translation>参照%1回</translation>
    </message>
    <message>
        <source>set in %1 places</source>
        <translation>%1 か所で設定</translation>
    </message>
    <message>
        <source>Ctrl+drag to change it</source>
        <translation>Ctrl+ドラッグで変更</translation>
    </message>
    <message>
        <source>Click to pick another. Ctrl+click opens it</source>
        <translation>クリックで別のものを選択。Ctrl+クリックで開きます</translation>
    </message>
    <message>
        <source>Click to change it</source>
        <translation>クリックで変更</translation>
    </message>
    <message>
        <source>Click to play it</source>
        <translation>クリックで再生</translation>
    </message>
    <message>
        <source>Click to open its editor</source>
        <translation>クリックでエディターを開く</translation>
    </message>
    <message>
        <source>%1 to fix it</source>
        <translation>%1で修正</translation>
    </message>
    <message>
        <source>Tab %1</source>
        <translation>タブ%1</translation>
    </message>
    <message>
        <source>Change Number</source>
        <translation>数値の変更</translation>
    </message>
    <message>
        <source>seen</source>
        <translation>実行中に確認</translation>
    </message>
    <message>
        <source>seen: %1</source>
        <translation>実行中: %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか %1 個</translation>
    </message>
    <message>
        <source>the first %1 of %2</source>
        <translation>%2 件中の最初の %1 件</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>挿入</translation>
    </message>
</context>
<context>
    <name>code::CodeView</name>
    <message>
        <source>%1 tokens</source>
        <translation>%1トークン</translation>
    </message>
</context>
<context>
    <name>code::ColourPicker</name>
    <message>
        <source>Colour on the screen</source>
        <translation>画面上の色</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
</context>
<context>
    <name>code::Completer</name>
    <message>
        <source>local</source>
        <translation>ローカル</translation>
    </message>
    <message>
        <source>global</source>
        <translation>グローバル</translation>
    </message>
    <message>
        <source>field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>seen</source>
        <translation>実行中に確認</translation>
    </message>
    <message>
        <source>PICO-8</source>
        <translation>PICO-8</translation>
    </message>
    <message>
        <source>keyword</source>
        <translation>キーワード</translation>
    </message>
    <message>
        <source>label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>of other tables</source>
        <translation>他のテーブル</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>補完候補</translation>
    </message>
    <message>
        <source>Nothing completes this.</source>
        <translation>補完候補はありません。</translation>
    </message>
    <message>
        <source>Put the cursor between the brackets of a call to see its parameters.</source>
        <translation>引数を見るには、呼び出しの括弧の中にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>補完</translation>
    </message>
</context>
<context>
    <name>code::EditorGroup</name>
    <message>
        <source>Tab %1. Double-click to name it, drag to move it.</source>
        <translation>タブ%1。ダブルクリックで名前を付け、ドラッグで移動できます。</translation>
    </message>
    <message>
        <source>%1
It is saved with the cart.</source>
        <translation>%1
カートと一緒に保存されます。</translation>
    </message>
    <message>
        <source>Write your game here. Try:  print(&quot;hello&quot;)</source>
        <translation>ここにゲームを書きます。例:  print(&quot;hello&quot;)</translation>
    </message>
</context>
<context>
    <name>code::FadePicker</name>
    <message>
        <source>Steps</source>
        <translation>段階数</translation>
    </message>
    <message>
        <source>Use hidden colours</source>
        <translation>隠し色を使う</translation>
    </message>
    <message>
        <source>The sprites at this step</source>
        <translation>この段階でのスプライト</translation>
    </message>
    <message>
        <source>Fade to</source>
        <translation>フェード先の色</translation>
    </message>
    <message>
        <source> steps</source>
        <translation>段階</translation>
    </message>
    <message>
        <source>The code may count on this number of steps.</source>
        <translation>コードがこの段階数を前提にしている可能性があります。</translation>
    </message>
    <message>
        <source>The colours at each step</source>
        <translation>各段階の色</translation>
    </message>
    <message>
        <source>A row for each step. Choose a cell to adjust it.</source>
        <translation>1行が1段階です。セルを選ぶと調整できます。</translation>
    </message>
    <message>
        <source>This cell</source>
        <translation>このセル</translation>
    </message>
</context>
<context>
    <name>code::FillPicker</name>
    <message>
        <source>Cells of the pattern</source>
        <translation>パターンのセル</translation>
    </message>
    <message>
        <source>The pattern, repeated</source>
        <translation>パターンを並べたところ</translation>
    </message>
    <message>
        <source>Dark cells are transparent</source>
        <translation>暗いセルを透明にする</translation>
    </message>
    <message>
        <source>For sprites too</source>
        <translation>スプライトにも適用</translation>
    </message>
    <message>
        <source>Through the secondary palette</source>
        <translation>セカンダリパレットを通す</translation>
    </message>
    <message>
        <source>Pattern %1</source>
        <translation>パターン%1</translation>
    </message>
    <message>
        <source>Light cells get the colour; dark ones its second, or nothing.</source>
        <translation>明るいセルは指定した色に、暗いセルは2色目または透明になります。</translation>
    </message>
</context>
<context>
    <name>code::FindBar</name>
    <message>
        <source>Match case</source>
        <translation>大文字と小文字を区別</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>単語単位</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正規表現</translation>
    </message>
    <message>
        <source>Find in the whole cart</source>
        <translation>カート全体を検索</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Only in the cart in front</source>
        <translation>表示中のカートのみ</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後の文字列</translation>
    </message>
    <message>
        <source>With a regular expression, $1 stands for its first group.</source>
        <translation>正規表現では、$1が最初のグループを表します。</translation>
    </message>
    <message>
        <source>Replace too</source>
        <translation>置換も表示</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <translation>Shift+Enter</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>List all matches</source>
        <translation>すべての一致を一覧表示</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>すべて置換</translation>
    </message>
    <message>
        <source>Find in all the carts</source>
        <translation>すべてのカートを検索</translation>
    </message>
    <message>
        <source>Not found: %1</source>
        <translation>見つかりません: %1</translation>
    </message>
    <message>
        <source>Gave up at %1</source>
        <translation>%1で中断</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>該当なし</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1件</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>The search gave up at %1, where this expression has too many ways to match. Nothing was replaced. Try it without a repeat inside a repeat.</source>
        <translation>この式は一致のしかたが多すぎるため、%1で検索を中断しました。何も置換していません。繰り返しの中に繰り返しを入れずに試してください。</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>%1件置換</translation>
    </message>
    <message>
        <source>%1 replaced in %2 files</source>
        <translation>%2個のファイルで%1件置換</translation>
    </message>
    <message>
        <source>Matches of %1</source>
        <translation>%1の検索結果</translation>
    </message>
</context>
<context>
    <name>code::GlyphNames</name>
    <message>
        <source>hiragana %1</source>
        <translation>ひらがな %1</translation>
    </message>
    <message>
        <source>katakana %1</source>
        <translation>カタカナ %1</translation>
    </message>
    <message>
        <source>left arc,right arc</source>
        <translation>左の弧,右の弧</translation>
    </message>
    <message>
        <source>hollow circle,block,checkerboard,cat,down,dots,shuriken,ball,heart,eye,person,house,left,face,note,o button,diamond,ellipsis,right,star,hourglass,up,birds,zigzag,x button,horizontal lines,vertical lines</source>
        <extracomment>Names of glyphs, in order and parted by commas.</extracomment>
        <translation>白丸,ブロック,市松模様,ねこ,下,ドット,手裏剣,ボール,ハート,目,人,家,左,顔,音符,oボタン,ひし形,三点リーダー,右,星,砂時計,上,鳥,ジグザグ,xボタン,横線,縦線</translation>
    </message>
    <message>
        <source>bar,filled square,hollow square,five dots,four dots,pause,back,forward,open quote,close quote,yen,interpunct,japanese comma,japanese stop,dakuten,handakuten</source>
        <translation>縦棒,黒四角,白四角,5つの点,4つの点,一時停止,戻る,進む,かぎ括弧 開き,かぎ括弧 閉じ,円記号,中黒,読点,句点,濁点,半濁点</translation>
    </message>
    <message>
        <source>,control repeat,control background,control shift x,control shift y,control shift,control command,control audio,control backspace,,,control decorate,control colour,,control custom font,control default font</source>
        <translation>,制御 繰り返し,制御 背景,制御 x移動,制御 y移動,制御 移動,制御 コマンド,制御 オーディオ,制御 バックスペース,,,制御 装飾,制御 色,,制御 カスタムフォント,制御 標準フォント</translation>
    </message>
</context>
<context>
    <name>code::GlyphPicker</name>
    <message>
        <source>Type a name, such as heart, left or hiragana ka</source>
        <translation>名前を入力（例: ハート、左、ひらがな ka）</translation>
    </message>
    <message>
        <source>Name of a glyph</source>
        <translation>グリフの名前</translation>
    </message>
    <message>
        <source>No glyph has that name.</source>
        <translation>その名前のグリフはありません。</translation>
    </message>
    <message>
        <source>%1 · chr(%2)</source>
        <translation>%1 · chr(%2)</translation>
    </message>
    <message>
        <source>%1 · Shift+%2</source>
        <translation>%1 · Shift+%2</translation>
    </message>
</context>
<context>
    <name>code::Gutter</name>
    <message>
        <source>Line numbers</source>
        <translation>行番号</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>展開</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折りたたむ</translation>
    </message>
    <message>
        <source>Click to set or remove a breakpoint</source>
        <translation>クリックでブレークポイントを設定・解除</translation>
    </message>
    <message>
        <source>Added since the file was saved</source>
        <translation>保存後に追加された行</translation>
    </message>
    <message>
        <source>Changed since the file was saved</source>
        <translation>保存後に変更された行</translation>
    </message>
    <message>
        <source>Lines above were removed since the file was saved</source>
        <translation>保存後にこの上の行が削除されました</translation>
    </message>
</context>
<context>
    <name>code::HelpPanel</name>
    <message>
        <source>Topics</source>
        <translation>トピック</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>一致するものはありません。</translation>
    </message>
    <message>
        <source>Search the reference</source>
        <translation>リファレンスを検索</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例</translation>
    </message>
</context>
<context>
    <name>code::NamedThing</name>
    <message>
        <source>sprite %1</source>
        <translation>スプライト%1</translation>
    </message>
    <message>
        <source>flag %1</source>
        <translation>フラグ%1</translation>
    </message>
    <message>
        <source>SFX %1</source>
        <translation>SFX %1</translation>
    </message>
    <message>
        <source>pattern %1</source>
        <translation>パターン%1</translation>
    </message>
    <message>
        <source>room at %1</source>
        <translation>%1の部屋</translation>
    </message>
    <message>
        <source>animation</source>
        <translation>アニメーション</translation>
    </message>
</context>
<context>
    <name>code::NamesPanel</name>
    <message>
        <source>Names</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Give names to sprites, animations, flags and sounds. They appear here, to drag into the code.</source>
        <translation>スプライト、アニメーション、フラグ、サウンドに名前を付けると、ここに表示され、コードへドラッグできます。</translation>
    </message>
    <message>
        <source>Drag one into the code, or double-click it.</source>
        <translation>コードへドラッグするか、ダブルクリックします。</translation>
    </message>
</context>
<context>
    <name>code::OutlinePanel</name>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
    <message>
        <source>The cart&apos;s functions and variables will be listed here, with their tokens.</source>
        <translation>カートの関数と変数が、トークン数とともにここに表示されます。</translation>
    </message>
</context>
<context>
    <name>code::PageTabs</name>
    <message>
        <source>Tabs and open files</source>
        <translation>タブと開いているファイル</translation>
    </message>
    <message>
        <source>Close this file. Its edits stay.</source>
        <translation>このファイルを閉じます。編集内容は残ります。</translation>
    </message>
    <message>
        <source>Delete this tab</source>
        <translation>このタブを削除</translation>
    </message>
</context>
<context>
    <name>code::PalettePicker</name>
    <message>
        <source>Choose a colour</source>
        <translation>色を選択</translation>
    </message>
    <message>
        <source>What the screen shows it as</source>
        <translation>画面に表示される色</translation>
    </message>
    <message>
        <source>What it is drawn as</source>
        <translation>描画される色</translation>
    </message>
    <message>
        <source>The sprites in these colours</source>
        <translation>この配色でのスプライト</translation>
    </message>
</context>
<context>
    <name>code::Picker</name>
    <message>
        <source>Pick a Value</source>
        <translation>値の選択</translation>
    </message>
    <message>
        <source>Changes %1, where it is set</source>
        <translation>%1を代入している場所で変更します</translation>
    </message>
    <message>
        <source>Enter keeps it · Esc takes it back</source>
        <translation>Enterで確定 · Escで取り消し</translation>
    </message>
</context>
<context>
    <name>code::Picking</name>
    <message>
        <source>&amp;Pick a Value Here…</source>
        <translation>ここの値を選ぶ…</translation>
    </message>
    <message>
        <source>Edit the String as a Ta&amp;ble…</source>
        <translation>文字列をテーブルとして編集…</translation>
    </message>
    <message>
        <source>Put the cursor in a string of values, such as split&quot;1,2,3&quot;.</source>
        <translation>split&quot;1,2,3&quot; のような値の文字列にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>Insert a &amp;Fill Pattern…</source>
        <translation>塗りパターンを挿入…</translation>
    </message>
    <message>
        <source>Insert a Screen Pa&amp;lette…</source>
        <translation>画面パレットを挿入…</translation>
    </message>
    <message>
        <source>Insert a Fa&amp;de…</source>
        <translation>フェードを挿入…</translation>
    </message>
    <message>
        <source>Insert Styled &amp;Text…</source>
        <translation>装飾テキストを挿入…</translation>
    </message>
    <message>
        <source>Put the cursor on a chip&apos;s value or a string, or where a colour, a sprite or a flag is to go.</source>
        <translation>チップの付いた値か文字列、または色・スプライト・フラグが入る位置にカーソルを置いてください。</translation>
    </message>
</context>
<context>
    <name>code::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>No problems. Mistakes in the code are listed here as you type.</source>
        <translation>問題はありません。コードの誤りは、入力中にここに表示されます。</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>無視</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1内</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>修正…</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>問題 (%1)</translation>
    </message>
</context>
<context>
    <name>code::QuickPick</name>
    <message>
        <source>Choices</source>
        <translation>候補</translation>
    </message>
</context>
<context>
    <name>code::RenamePreview</name>
    <message>
        <source>The code does not prove that the game will play the same. Look at these places first.</source>
        <translation>ゲームが同じように動くことをコードからは証明できません。先にこれらの箇所を確認してください。</translation>
    </message>
    <message>
        <source>Those that are ticked get the new name too.</source>
        <translation>チェックした箇所も新しい名前になります。</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>箇所</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Sure to change: %1</source>
        <translation>確実に変わる箇所: %1</translation>
    </message>
</context>
<context>
    <name>code::ResultsPanel</name>
    <message>
        <source>Results</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>Find References, and List All Matches in the find bar, fill this list.</source>
        <translation>「参照を検索」や、検索バーの「すべての一致を一覧表示」の結果がここに表示されます。</translation>
    </message>
</context>
<context>
    <name>code::SpritePicker</name>
    <message>
        <source>Sprite %1</source>
        <translation>スプライト%1</translation>
    </message>
    <message>
        <source>Sprite sheet</source>
        <translation>スプライトシート</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Open it in the sprite editor  (Ctrl+click on the chip)</source>
        <translation>スプライトエディターで開く  (チップをCtrl+クリック)</translation>
    </message>
    <message>
        <source>A drag sets the size too.</source>
        <translation>ドラッグするとサイズも設定されます。</translation>
    </message>
</context>
<context>
    <name>code::TabCommands</name>
    <message>
        <source>New Tab</source>
        <translation>新しいタブ</translation>
    </message>
    <message>
        <source>Delete Tab</source>
        <translation>タブの削除</translation>
    </message>
    <message>
        <source>Move Tab</source>
        <translation>タブの移動</translation>
    </message>
    <message>
        <source>Name Tab</source>
        <translation>タブ名の設定</translation>
    </message>
    <message>
        <source>Save the cart first, so that the file has a folder to go in.</source>
        <translation>ファイルを置くフォルダーが必要です。先にカートを保存してください。</translation>
    </message>
    <message>
        <source>This tab has an #include line, and PICO-8 follows none in an included file.</source>
        <translation>このタブには#include行があります。PICO-8はインクルードファイル内の#includeを読みません。</translation>
    </message>
    <message>
        <source>A long string or comment runs into or out of this tab.</source>
        <translation>長い文字列かコメントが、このタブの境目をまたいでいます。</translation>
    </message>
    <message>
        <source>Use a plain name, such as player.lua or src/player.lua.</source>
        <translation>player.luaやsrc/player.luaのような簡単な名前にしてください。</translation>
    </message>
    <message>
        <source>There is a file of that name already.</source>
        <translation>同じ名前のファイルがすでにあります。</translation>
    </message>
    <message>
        <source>Move Tab to a File</source>
        <translation>タブをファイルへ移動</translation>
    </message>
    <message>
        <source>New Included File</source>
        <translation>新規インクルードファイル</translation>
    </message>
    <message>
        <source>Move File into the Cart</source>
        <translation>ファイルをカート内へ移動</translation>
    </message>
</context>
<context>
    <name>code::TabEditor</name>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Indent</source>
        <translation>インデント</translation>
    </message>
    <message>
        <source>Unindent</source>
        <translation>インデント解除</translation>
    </message>
    <message>
        <source>Toggle Comment</source>
        <translation>コメントの切り替え</translation>
    </message>
    <message>
        <source>Duplicate Lines</source>
        <translation>行の複製</translation>
    </message>
    <message>
        <source>Delete Lines</source>
        <translation>行の削除</translation>
    </message>
    <message>
        <source>Move Lines</source>
        <translation>行の移動</translation>
    </message>
</context>
<context>
    <name>code::TextPicker</name>
    <message>
        <source>As PICO-8 draws it</source>
        <translation>PICO-8での表示</translation>
    </message>
    <message>
        <source>The string, with its control codes</source>
        <translation>文字列（制御コードを含む）</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>横2倍</translation>
    </message>
    <message>
        <source>Tall</source>
        <translation>縦2倍</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>ストライプ</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>ドット</translation>
    </message>
    <message>
        <source>Inverted</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Underlined</source>
        <translation>下線</translation>
    </message>
    <message>
        <source>Own font</source>
        <translation>独自フォント</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>改行</translation>
    </message>
    <message>
        <source>Inserts %1 at the cursor, or around the selection</source>
        <translation>カーソル位置、または選択範囲の前後に%1を挿入します</translation>
    </message>
    <message>
        <source>What gets the colour</source>
        <translation>色を付ける対象</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>縁取り</translation>
    </message>
    <message>
        <source>Colour from the cursor on</source>
        <translation>カーソル以降の色</translation>
    </message>
    <message>
        <source>An escape is unfinished, so the code stays as it was.</source>
        <translation>エスケープが未完成のため、コードは変更されません。</translation>
    </message>
</context>
<context>
    <name>debugger::BreakpointList</name>
    <message>
        <source>Breakpoint</source>
        <translation>ブレークポイント</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Click beside a line&apos;s number to stop there. A right click adds a condition, or logs instead.</source>
        <translation>行番号の横をクリックすると、その行で停止します。右クリックで条件を付けたり、ログ出力に変えたりできます。</translation>
    </message>
    <message>
        <source>Double-click to type a condition, such as hp&lt;=0</source>
        <translation>ダブルクリックして条件を入力します（例: hp&lt;=0）</translation>
    </message>
    <message>
        <source>Double-click to type expressions. They go to the console, and the game goes on.</source>
        <translation>ダブルクリックして式を入力します。値はコンソールに出力され、ゲームは止まりません。</translation>
    </message>
    <message>
        <source>write to %1</source>
        <translation>%1への書き込み</translation>
    </message>
    <message>
        <source>change of %1</source>
        <translation>%1 の変化</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove &amp;All</source>
        <translation>すべて削除</translation>
    </message>
</context>
<context>
    <name>debugger::ConsolePrompt</name>
    <message>
        <source>Prompt</source>
        <translation>プロンプト</translation>
    </message>
    <message>
        <source>Runs Lua in the game. Tab completes a name; Up and Down bring back earlier lines.</source>
        <translation>ゲーム内でLuaを実行します。Tabで名前を補完し、上下キーで入力履歴を呼び出せます。</translation>
    </message>
    <message>
        <source>&gt; run the cart, then type Lua here</source>
        <translation>&gt; カートを実行してから、ここにLuaを入力</translation>
    </message>
    <message>
        <source>&gt; evaluate in %1</source>
        <translation>&gt; %1内で評価</translation>
    </message>
    <message>
        <source>&gt; evaluate in the game</source>
        <translation>&gt; ゲーム内で評価</translation>
    </message>
    <message>
        <source>There is no game to run this in. Run the cart first.</source>
        <translation>実行中のゲームがありません。先にカートを実行してください。</translation>
    </message>
</context>
<context>
    <name>debugger::DebuggerPanel</name>
    <message>
        <source>Call</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>The calls under way appear here when the game stops on a line.</source>
        <translation>ゲームが行で停止すると、実行中の呼び出しがここに表示されます。</translation>
    </message>
    <message>
        <source>watch an expression</source>
        <translation>ウォッチする式</translation>
    </message>
    <message>
        <source>Add a watch</source>
        <translation>ウォッチを追加</translation>
    </message>
    <message>
        <source>Type an expression and press Enter. Tab completes a name.</source>
        <translation>式を入力してEnterを押します。Tabで名前を補完できます。</translation>
    </message>
    <message>
        <source>Calls, breakpoints and plot</source>
        <translation>呼び出し、ブレークポイント、グラフ</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>ブレークポイント</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>出どころ</translation>
    </message>
    <message>
        <source>Where a value came from</source>
        <translation>値がどこから来たか</translation>
    </message>
    <message>
        <source>%1 (coroutine)</source>
        <translation>%1（コルーチン）</translation>
    </message>
    <message>
        <source>No game is running</source>
        <translation>ゲームは実行されていません</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>The cart has ended</source>
        <translation>カートは終了しました</translation>
    </message>
    <message>
        <source>Stopped on an error: %1</source>
        <translation>エラーで停止: %1</translation>
    </message>
    <message>
        <source>Paused. A step stops on the next line.</source>
        <translation>一時停止中です。ステップ実行すると次の行で止まります。</translation>
    </message>
    <message>
        <source>Stopped at a breakpoint</source>
        <translation>ブレークポイントで停止</translation>
    </message>
    <message>
        <source>Stopped at a breakpoint, as %1</source>
        <translation>ブレークポイントで停止（%1）</translation>
    </message>
    <message>
        <source>Stopped on an overflow: %1</source>
        <translation>オーバーフローで停止: %1</translation>
    </message>
    <message>
        <source>Stopped in the past</source>
        <translation>過去の時点で停止</translation>
    </message>
    <message>
        <source>Stopped after a step</source>
        <translation>ステップ実行後に停止</translation>
    </message>
    <message>
        <source>Stopped on a write: %1</source>
        <translation>書き込みで停止: %1</translation>
    </message>
    <message>
        <source>Stopped on an error in a coroutine: %1</source>
        <translation>コルーチン内のエラーで停止: %1</translation>
    </message>
</context>
<context>
    <name>debugger::HexView</name>
    <message>
        <source>Sprites 0–127</source>
        <translation>スプライト0～127</translation>
    </message>
    <message>
        <source>Sprites 128–255, map rows 32–63</source>
        <translation>スプライト128～255、マップ32～63行</translation>
    </message>
    <message>
        <source>Map rows 0–31</source>
        <translation>マップ0～31行</translation>
    </message>
    <message>
        <source>Sprite flags</source>
        <translation>スプライトフラグ</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>General use</source>
        <translation>汎用</translation>
    </message>
    <message>
        <source>Custom font</source>
        <translation>カスタムフォント</translation>
    </message>
    <message>
        <source>Saved data</source>
        <translation>セーブデータ</translation>
    </message>
    <message>
        <source>Draw palette</source>
        <translation>描画パレット</translation>
    </message>
    <message>
        <source>Display palette</source>
        <translation>表示パレット</translation>
    </message>
    <message>
        <source>Draw state</source>
        <translation>描画状態</translation>
    </message>
    <message>
        <source>Hardware state</source>
        <translation>ハードウェア状態</translation>
    </message>
    <message>
        <source>Secondary palette</source>
        <translation>第2パレット</translation>
    </message>
    <message>
        <source>Scanline modes</source>
        <translation>走査線モード</translation>
    </message>
    <message>
        <source>GPIO pins</source>
        <translation>GPIOピン</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Upper memory</source>
        <translation>上位メモリ</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Bytes light up as they change. Drag to select some; type two hex digits to write one.</source>
        <translation>変化したバイトが光ります。ドラッグで選択し、16進数2桁の入力で書き込めます。</translation>
    </message>
    <message>
        <source>The game&apos;s memory appears here while it runs.</source>
        <translation>実行中は、ゲームのメモリがここに表示されます。</translation>
    </message>
</context>
<context>
    <name>debugger::MemoryPanel</name>
    <message>
        <source>Break on Write</source>
        <translation>書き込みで停止</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>領域</translation>
    </message>
    <message>
        <source>The part of memory that the selection is in. Choose one to go there.</source>
        <translation>選択範囲があるメモリ領域です。選ぶとその領域へ移動します。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Type an address in hex, and press Enter</source>
        <translation>アドレスを16進数で入力して、Enterを押します</translation>
    </message>
    <message>
        <source>Stop the game on the line that changes any of the selected bytes</source>
        <translation>選択したバイトのいずれかを変更する行で、ゲームを停止します</translation>
    </message>
    <message>
        <source>Memory as pictures</source>
        <translation>メモリの画像表示</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Palettes</source>
        <translation>パレット</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1バイト</translation>
    </message>
    <message>
        <source>peek: %1</source>
        <translation>peek: %1</translation>
    </message>
    <message>
        <source>peek2: %1</source>
        <translation>peek2: %1</translation>
    </message>
    <message>
        <source>peek4: %1</source>
        <translation>peek4: %1</translation>
    </message>
    <message>
        <source>An address is a hex number from 0 to 0xffff.</source>
        <translation>アドレスは0～0xffffの16進数です。</translation>
    </message>
</context>
<context>
    <name>debugger::OriginView</name>
    <message>
        <source>the value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>書き込み元</translation>
    </message>
    <message>
        <source>When</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Right-click a variable, in the code or in the tree, and ask where it came from.</source>
        <translation>コードやツリーの変数を右クリックすると、値の出どころを調べられます。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Stop searching the past</source>
        <translation>過去の検索を中止</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>検索の進み具合</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>検索を中止しました。</translation>
    </message>
    <message>
        <source>The past has changed meanwhile. Ask again.</source>
        <translation>その間に過去が変わりました。もう一度調べてください。</translation>
    </message>
    <message>
        <source>Searching the past…</source>
        <translation>過去を検索中…</translation>
    </message>
    <message>
        <source>That is no variable, field or byte at this moment.</source>
        <translation>この時点では、変数でもフィールドでもバイトでもありません。</translation>
    </message>
    <message>
        <source>Writes to %1: %2</source>
        <translation>%1 への書き込み: %2</translation>
    </message>
    <message>
        <source>Writes to %1: %2, of which these are the nearest</source>
        <translation>%1 への書き込み: %2（近いものを表示）</translation>
    </message>
    <message>
        <source>Nothing has written it.</source>
        <translation>一度も書き込まれていません。</translation>
    </message>
    <message>
        <source>How %1 came to be %2, latest first</source>
        <translation>%1 が %2 になった経緯（新しい順）</translation>
    </message>
    <message>
        <source>It was written before the oldest moment that the timeline still has.</source>
        <translation>タイムラインに残っている最も古い時点より前に書き込まれました。</translation>
    </message>
    <message>
        <source>That line made the table. Nothing has written %1 since.</source>
        <translation>この行でテーブルが作られ、その後 %1 は書き込まれていません。</translation>
    </message>
    <message>
        <source>No value was passed or returned there.</source>
        <translation>ここでは値が渡されていないか、返されていません。</translation>
    </message>
    <message>
        <source>It overflowed there: %1</source>
        <translation>ここでオーバーフローしました: %1</translation>
    </message>
    <message>
        <source>It goes further back. Click to follow it:</source>
        <translation>さらに前へ続きます。クリックでたどれます:</translation>
    </message>
    <message>
        <source>It was worked out from these. Click one to follow it:</source>
        <translation>次の値から計算されました。クリックでたどれます:</translation>
    </message>
    <message>
        <source>It is from %1().</source>
        <translation>%1() の結果です。</translation>
    </message>
    <message>
        <source>Where did this come from?</source>
        <translation>この値はどこから？</translation>
    </message>
    <message>
        <source>a live edit</source>
        <translation>ライブ編集</translation>
    </message>
    <message>
        <source>a change of yours in the debugger</source>
        <translation>デバッガーでの変更</translation>
    </message>
    <message>
        <source>nothing since the cart started</source>
        <translation>カートの開始以降なし</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>ティック %1</translation>
    </message>
</context>
<context>
    <name>debugger::PlotView</name>
    <message>
        <source>Plot</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>The value at the end of each frame. Click or drag to wind the game there.</source>
        <translation>各フレーム終了時の値です。クリックかドラッグで、ゲームをその時点に移動します。</translation>
    </message>
    <message>
        <source>Right-click a number among the variables to plot it over time.</source>
        <translation>変数の数値を右クリックすると、その推移をグラフにできます。</translation>
    </message>
    <message>
        <source>%1 is plotted when the game goes on.</source>
        <translation>ゲームが進むと、%1のグラフが表示されます。</translation>
    </message>
    <message>
        <source>%1 has not been a number at the end of any frame.</source>
        <translation>%1は、どのフレームの終了時にも数値ではありませんでした。</translation>
    </message>
</context>
<context>
    <name>debugger::RamPicture</name>
    <message>
        <source>As it is in the game&apos;s memory now. Click to go to its byte.</source>
        <translation>ゲームのメモリの現在の内容です。クリックで該当するバイトへ移動します。</translation>
    </message>
    <message>
        <source>Draw, with transparent colours crossed</source>
        <translation>描画（透明色は×印）</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation>第2</translation>
    </message>
</context>
<context>
    <name>debugger::VariableTree</name>
    <message>
        <source>Variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>The game&apos;s variables appear here while it runs.</source>
        <translation>実行中は、ゲームの変数がここに表示されます。</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>ウォッチ</translation>
    </message>
    <message>
        <source>Locals</source>
        <translation>ローカル</translation>
    </message>
    <message>
        <source>Upvalues</source>
        <translation>上位値</translation>
    </message>
    <message>
        <source>Top-level locals</source>
        <translation>トップレベルのローカル</translation>
    </message>
    <message>
        <source>Globals</source>
        <translation>グローバル</translation>
    </message>
    <message>
        <source>%1 more; watch them by name</source>
        <translation>ほか%1件（名前でウォッチできます）</translation>
    </message>
    <message>
        <source>The value stays as it was: %1</source>
        <translation>値は変更されませんでした: %1</translation>
    </message>
    <message>
        <source>&amp;Edit Value</source>
        <translation>値を編集</translation>
    </message>
    <message>
        <source>&amp;Copy Value</source>
        <translation>値をコピー</translation>
    </message>
    <message>
        <source>&amp;Remove Watch</source>
        <translation>ウォッチを削除</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>ウォッチ</translation>
    </message>
    <message>
        <source>&amp;Plot over Time</source>
        <translation>推移をグラフ表示</translation>
    </message>
</context>
<context>
    <name>document::CartAssets</name>
    <message>
        <source>Include the Assets</source>
        <translation>アセットをインクルード</translation>
    </message>
    <message>
        <source>Clear Packed Data</source>
        <translation>パックしたデータの消去</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 の取り込み</translation>
    </message>
    <message>
        <source>Imported %1 again</source>
        <translation>%1 を取り込み直しました</translation>
    </message>
    <message>
        <source>Cells renumbered in tables: %1.</source>
        <translation>テーブル内で番号を書き換えたセル: %1。</translation>
    </message>
    <message>
        <source>Cells left as they are, in tables that other carts have too: %1.</source>
        <translation>他のカートも使っているテーブルにあるため、そのままにしたセル: %1。</translation>
    </message>
</context>
<context>
    <name>document::Document</name>
    <message>
        <source>tab %1</source>
        <translation>タブ%1</translation>
    </message>
</context>
<context>
    <name>document::OpenCart</name>
    <message>
        <source>Reload from Disk</source>
        <translation>ディスクから再読み込み</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>無題</translation>
    </message>
</context>
<context>
    <name>document::Project</name>
    <message>
        <source>Typing</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>%1 is generated from the cart&apos;s assets, so it cannot be edited here.</source>
        <translation>%1 はカートのアセットから生成されるので、ここでは編集できません。</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1の再読み込み</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1の名前を変更</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1を削除</translation>
    </message>
</context>
<context>
    <name>font::FontImportDialog</name>
    <message>
        <source>Width of a cell</source>
        <translation>セルの幅</translation>
    </message>
    <message>
        <source>Height of a cell</source>
        <translation>セルの高さ</translation>
    </message>
    <message>
        <source>First character</source>
        <translation>最初の文字</translation>
    </message>
    <message>
        <source>Sample text</source>
        <translation>サンプルテキスト</translation>
    </message>
    <message>
        <source>Import a Font</source>
        <translation>フォントのインポート</translation>
    </message>
    <message>
        <source>The picture is read in cells, row by row. A glyph is at most 8 × 8 pixels, at the top left of its cell.</source>
        <translation>画像はセル単位で1行ずつ読み込まれます。グリフはセルの左上にあり、最大8 × 8ピクセルです。</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>取り込み</translation>
    </message>
    <message>
        <source> (space)</source>
        <translation>（スペース）</translation>
    </message>
</context>
<context>
    <name>font::FontPage</name>
    <message>
        <source>Glyph %1: %2</source>
        <translation>グリフ%1: %2</translation>
    </message>
    <message>
        <source>space</source>
        <translation>スペース</translation>
    </message>
    <message>
        <source>Glyphs</source>
        <translation>グリフ</translation>
    </message>
    <message>
        <source>The fonts in the code</source>
        <translation>コード内のフォント</translation>
    </message>
    <message>
        <source>Start from PICO-8&apos;s Font</source>
        <translation>PICO-8のフォントから始める</translation>
    </message>
    <message>
        <source>Start Font</source>
        <translation>フォントの作成</translation>
    </message>
    <message>
        <source>Font from PNG…</source>
        <translation>PNGからフォントを作る…</translation>
    </message>
    <message>
        <source>Import a Font</source>
        <translation>フォントのインポート</translation>
    </message>
    <message>
        <source>Take the Running Game&apos;s Font</source>
        <translation>実行中のゲームのフォントを取り込む</translation>
    </message>
    <message>
        <source>This cart has no font yet.</source>
        <translation>このカートにはまだフォントがありません。</translation>
    </message>
    <message>
        <source>Font as PNG…</source>
        <translation>フォントをPNGで保存…</translation>
    </message>
    <message>
        <source>Export the Font</source>
        <translation>フォントのエクスポート</translation>
    </message>
    <message>
        <source>Fit All Widths to the Ink</source>
        <translation>すべての幅を字形に合わせる</translation>
    </message>
    <message>
        <source>Fit Widths</source>
        <translation>幅を合わせる</translation>
    </message>
    <message>
        <source>Show the Font&apos;s Code</source>
        <translation>フォントのコードを表示</translation>
    </message>
    <message>
        <source>Start again from another font</source>
        <translation>別のフォントからやり直す</translation>
    </message>
    <message>
        <source>This cart has no font of its own yet.
One that you draw here is kept as a line of code, for two tokens.</source>
        <translation>このカートにはまだ独自のフォントがありません。
ここで描いたフォントは、2トークンのコード1行として保存されます。</translation>
    </message>
    <message>
        <source>%1 tokens, %2 characters</source>
        <translation>%1トークン、%2文字</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1、%2行目</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>何も取り込まれませんでした。</translation>
    </message>
    <message>
        <source>Import Font</source>
        <translation>フォントのインポート</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>何も貼り付けられませんでした。</translation>
    </message>
    <message>
        <source>The clipboard holds no pixels. Copy a glyph or a sprite first.</source>
        <translation>クリップボードにピクセルがありません。先にグリフかスプライトをコピーしてください。</translation>
    </message>
</context>
<context>
    <name>font::MetricsForm</name>
    <message>
        <source>Width of this glyph</source>
        <translation>このグリフの幅</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>上げる</translation>
    </message>
    <message>
        <source>Draw this glyph a pixel higher</source>
        <translation>このグリフを1ピクセル上に描く</translation>
    </message>
    <message>
        <source>Use for all text</source>
        <translation>すべてのテキストに使う</translation>
    </message>
    <message>
        <source>Otherwise only after \014 in a string</source>
        <translation>オフの場合は、文字列内の\014の後だけで使われます</translation>
    </message>
    <message>
        <source>Change Font</source>
        <translation>フォントの変更</translation>
    </message>
    <message>
        <source>Change Glyph</source>
        <translation>グリフの変更</translation>
    </message>
    <message>
        <source>This glyph</source>
        <translation>このグリフ</translation>
    </message>
    <message>
        <source>Width, wide</source>
        <translation>幅、全角</translation>
    </message>
    <message>
        <source>Usual width of a glyph</source>
        <translation>グリフの標準の幅</translation>
    </message>
    <message>
        <source>Usual width from code 128 on</source>
        <translation>コード128以降の標準の幅</translation>
    </message>
    <message>
        <source>Height, tab</source>
        <translation>高さ、タブ</translation>
    </message>
    <message>
        <source>Height of a line</source>
        <translation>行の高さ</translation>
    </message>
    <message>
        <source>Width of a tab</source>
        <translation>タブの幅</translation>
    </message>
    <message>
        <source>Offset x, y</source>
        <translation>ずらし x, y</translation>
    </message>
    <message>
        <source>Offset across</source>
        <translation>横方向のずらし</translation>
    </message>
    <message>
        <source>Offset down</source>
        <translation>縦方向のずらし</translation>
    </message>
</context>
<context>
    <name>font::SampleText</name>
    <message>
        <source>Sample text</source>
        <translation>サンプルテキスト</translation>
    </message>
</context>
<context>
    <name>history::ConflictDialog</name>
    <message>
        <source>Mine</source>
        <translation>自分</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>マージ</translation>
    </message>
    <message>
        <source>Settle Conflicts</source>
        <translation>競合の解決</translation>
    </message>
    <message>
        <source>%1 Choose what to keep in each place. All other changes are kept.</source>
        <translation>%1箇所ごとに、残すものを選んでください。その他の変更はすべて残ります。</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>競合</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>あとで</translation>
    </message>
    <message>
        <source>Keep M&amp;ine</source>
        <translation>自分を採用</translation>
    </message>
    <message>
        <source>Take &amp;Theirs</source>
        <translation>相手を採用</translation>
    </message>
    <message>
        <source>Keep &amp;Both</source>
        <translation>両方を採用</translation>
    </message>
    <message>
        <source>%1: mine</source>
        <translation>%1: 自分</translation>
    </message>
    <message>
        <source>%1: theirs</source>
        <translation>%1: 相手</translation>
    </message>
    <message>
        <source>%1: both</source>
        <translation>%1: 両方</translation>
    </message>
</context>
<context>
    <name>history::HistoryDialog</name>
    <message>
        <source>opened</source>
        <translation>開いた時</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>保存時</translation>
    </message>
    <message>
        <source>run</source>
        <translation>実行時</translation>
    </message>
    <message>
        <source>before a merge</source>
        <translation>マージ前</translation>
    </message>
    <message>
        <source>never saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>saved over</source>
        <translation>上書き前</translation>
    </message>
    <message>
        <source>before the game wrote</source>
        <translation>ゲームの書き込み前</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>%1 %2, %3</source>
        <translation>%1 %2（%3）</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>当時</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Bring Back This &amp;Part</source>
        <translation>この部分を復元</translation>
    </message>
    <message>
        <source>Bring Back the &amp;Whole Cart</source>
        <translation>カート全体を復元</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>%1の履歴</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation>その後の変更</translation>
    </message>
    <message>
        <source>the whole cart</source>
        <translation>カート全体</translation>
    </message>
    <message>
        <source>Each save and each run leaves a version here.</source>
        <translation>保存や実行のたびに、ここにバージョンが残ります。</translation>
    </message>
    <message>
        <source>This version is the same as the cart is now.</source>
        <translation>このバージョンは現在のカートと同じです。</translation>
    </message>
    <message>
        <source>Bring Back %1</source>
        <translation>%1の復元</translation>
    </message>
    <message>
        <source>Brought back %1. Undo takes it away again.</source>
        <translation>%1を復元しました。「元に戻す」で取り消せます。</translation>
    </message>
</context>
<context>
    <name>history::PartPicture</name>
    <message>
        <source>No flags</source>
        <translation>フラグなし</translation>
    </message>
    <message>
        <source>Flags %1</source>
        <translation>フラグ %1</translation>
    </message>
    <message>
        <source>Speed %1, loop %2 to %3, filters %4</source>
        <translation>スピード%1、ループ%2～%3、フィルター%4</translation>
    </message>
    <message>
        <source>loop start</source>
        <translation>ループ開始</translation>
    </message>
    <message>
        <source>loop end</source>
        <translation>ループ終了</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>SFX %1</source>
        <translation>SFX %1</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>ラベルなし</translation>
    </message>
    <message>
        <source>From cell %1,%2. Cells that differ in the level: %3. Entities are not shown.</source>
        <translation>セル%1,%2から。レベル内で異なるセル: %3。エンティティは表示されません。</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A studio for making PICO-8 games.</source>
        <translation>PICO-8のゲームを作るためのスタジオです。</translation>
    </message>
    <message>
        <source>A .p8, .p8.png or .p8.rom to open, or a folder of them.</source>
        <translation>開く.p8、.p8.png、.p8.rom、またはそのフォルダー。</translation>
    </message>
    <message>
        <source>Name one cart. Those that belong with it are opened too.</source>
        <translation>カートを1つ指定してください。関連するカートも一緒に開きます。</translation>
    </message>
</context>
<context>
    <name>manual::ManualWindow</name>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>No section has all of those words.</source>
        <translation>すべての語を含むセクションはありません。</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
</context>
<context>
    <name>manual::PageView</name>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
</context>
<context>
    <name>map::MapPage</name>
    <message>
        <source>Map for Tiled (TMX)…</source>
        <translation>Tiled用のマップ（TMX）…</translation>
    </message>
    <message>
        <source>Map or Its Selection as PNG…</source>
        <translation>マップまたは選択範囲（PNG）…</translation>
    </message>
    <message>
        <source>Export the Map</source>
        <translation>マップの書き出し</translation>
    </message>
    <message>
        <source>Export the Map or Its Selection as PNG</source>
        <translation>マップまたは選択範囲をPNGで書き出し</translation>
    </message>
    <message>
        <source>sprites %1–%2</source>
        <translation>スプライト%1～%2</translation>
    </message>
    <message>
        <source>Rows 32–63 are also sprites 128–255</source>
        <translation>32～63行はスプライト128～255と共有</translation>
    </message>
    <message>
        <source>Name the Room…</source>
        <translation>部屋に名前を付ける…</translation>
    </message>
    <message>
        <source>Next Room</source>
        <translation>次の部屋</translation>
    </message>
    <message>
        <source>Select some cells and press F2 to make a room of them.</source>
        <translation>セルを選択してF2を押すと部屋になります。</translation>
    </message>
    <message>
        <source>Draw the Room in the Code</source>
        <translation>部屋の描画をコードに入れる</translation>
    </message>
    <message>
        <source>Select a room first.</source>
        <translation>先に部屋を選択してください。</translation>
    </message>
    <message>
        <source>Make a World of the Map…</source>
        <translation>マップからワールドを作る…</translation>
    </message>
    <message>
        <source>Make a world of the map: many levels, with layers and entities</source>
        <translation>マップからワールドを作ります。レイヤーとエンティティのあるレベルをいくつも持てます</translation>
    </message>
    <message>
        <source>room %1</source>
        <translation>部屋%1</translation>
    </message>
    <message>
        <source>A map has up to %1 rooms. A world has more.</source>
        <translation>マップの部屋は%1個までです。ワールドならもっと持てます。</translation>
    </message>
    <message>
        <source>New Room</source>
        <translation>新しい部屋</translation>
    </message>
    <message>
        <source>Rename the Room, or Clear Its Name to Remove It</source>
        <translation>部屋の名前を変更（空にすると削除）</translation>
    </message>
    <message>
        <source>Name Room</source>
        <translation>部屋の命名</translation>
    </message>
    <message>
        <source>Import Map</source>
        <translation>マップの取り込み</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>%1を取り込みました</translation>
    </message>
    <message>
        <source>Map or Levels from Tiled or LDtk…</source>
        <translation>TiledやLDtkのマップ・レベル…</translation>
    </message>
    <message>
        <source>Import from Tiled or LDtk  (%1)</source>
        <translation>TiledやLDtkから取り込む  (%1)</translation>
    </message>
    <message>
        <source>Export for Tiled</source>
        <translation>Tiled用に書き出し</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx)</source>
        <translation>Tiledマップ (*.tmx)</translation>
    </message>
    <message>
        <source>The map was not exported.</source>
        <translation>マップは書き出されませんでした。</translation>
    </message>
    <message>
        <source>Exported %1, and its tileset %2</source>
        <translation>%1とタイルセット%2を書き出しました</translation>
    </message>
</context>
<context>
    <name>map::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>ミニマップ</translation>
    </message>
    <message>
        <source>The whole map. Click or drag to go there.</source>
        <translation>マップ全体です。クリックかドラッグでその場所へ移動します。</translation>
    </message>
    <message>
        <source>sprites</source>
        <translation>スプライト</translation>
    </message>
</context>
<context>
    <name>map::Ruler</name>
    <message>
        <source>Columns of the map</source>
        <translation>マップの列</translation>
    </message>
    <message>
        <source>Rows of the map</source>
        <translation>マップの行</translation>
    </message>
</context>
<context>
    <name>map::StampStrip</name>
    <message>
        <source>Kept brushes</source>
        <translation>登録ブラシ</translation>
    </message>
    <message>
        <source>Pick tiles from the sheet, or right-drag over the map. Press K to keep that brush here.</source>
        <translation>シートからタイルを選ぶか、マップ上を右ドラッグします。Kを押すと、そのブラシをここに登録できます。</translation>
    </message>
    <message>
        <source>Keep Brush</source>
        <translation>ブラシを登録</translation>
    </message>
    <message>
        <source>Next Kept Brush</source>
        <translation>次の登録ブラシ</translation>
    </message>
    <message>
        <source>Rename Kept Brush…</source>
        <translation>登録ブラシの名前を変更…</translation>
    </message>
    <message>
        <source>Delete Kept Brush</source>
        <translation>登録ブラシを削除</translation>
    </message>
    <message>
        <source>Delete Brush</source>
        <translation>ブラシの削除</translation>
    </message>
    <message>
        <source>A cart keeps up to %1 brushes. Delete one first.</source>
        <translation>カートに登録できるブラシは%1個までです。先にどれかを削除してください。</translation>
    </message>
    <message>
        <source>A kept brush has up to %1 cells. Pick fewer.</source>
        <translation>登録できるブラシは%1セルまでです。選ぶ範囲を小さくしてください。</translation>
    </message>
    <message>
        <source>stamp %1</source>
        <translation>スタンプ%1</translation>
    </message>
    <message>
        <source>scatter %1</source>
        <translation>散布%1</translation>
    </message>
    <message>
        <source>terrain %1</source>
        <translation>地形%1</translation>
    </message>
    <message>
        <source>Rename Brush</source>
        <translation>ブラシ名の変更</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>スタンプ</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>map::TerrainDiagram</name>
    <message>
        <source>Layout of a terrain</source>
        <translation>地形の配置</translation>
    </message>
    <message>
        <source>Pick 3×3 tiles: corners, edges, middle. A fourth row and column are the thin pieces. Two more columns start with 2×2 inner corners, around a hole.</source>
        <translation>角、辺、中央からなる3×3のタイルを選びます。4行目と4列目は細い部分に使います。さらに2列加えると、その上部の2×2が、穴を囲む内側の角になります。</translation>
    </message>
</context>
<context>
    <name>map::TilePage</name>
    <message>
        <source>How many of the cells a scatter covers</source>
        <translation>散布でタイルを置くセルの割合</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Flags shown on the map</source>
        <translation>マップに表示するフラグ</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Lay Tiles as a Stamp</source>
        <translation>タイルをスタンプとして配置</translation>
    </message>
    <message>
        <source>Scatter Tiles at Random</source>
        <translation>タイルをランダムに散布</translation>
    </message>
    <message>
        <source>Fit Tiles Together as Terrain</source>
        <translation>タイルを地形として自動接続</translation>
    </message>
    <message>
        <source>Edit the Brush&apos;s Sprite</source>
        <translation>ブラシのスプライトを編集</translation>
    </message>
    <message>
        <source>Screen Borders</source>
        <translation>画面の境界線</translation>
    </message>
    <message>
        <source>Flag Overlay</source>
        <translation>フラグの重ね表示</translation>
    </message>
    <message>
        <source>The Game&apos;s Camera</source>
        <translation>ゲームのカメラ</translation>
    </message>
    <message>
        <source>Follow the Game&apos;s Camera</source>
        <translation>ゲームのカメラに追従</translation>
    </message>
    <message>
        <source>Show Flag %1</source>
        <translation>フラグ%1を表示</translation>
    </message>
    <message>
        <source>Drag over the sheet, or right-drag over the map, to pick several tiles. Double-click a tile to edit its sprite.</source>
        <translation>シート上をドラッグするか、マップ上を右ドラッグすると、複数のタイルを選べます。タイルをダブルクリックすると、そのスプライトを編集できます。</translation>
    </message>
    <message>
        <source>Each cell gets one of the picked tiles, at random.</source>
        <translation>選んだタイルのどれかが、各セルにランダムに置かれます。</translation>
    </message>
    <message>
        <source>Pick 3×3 tiles that lie like this, or more for thin pieces and inner corners.</source>
        <translation>このように並んだ3×3のタイルを選びます。細い部分や内側の角には、さらに多く選びます。</translation>
    </message>
    <message>
        <source>Stamp of %1 × %2 tiles</source>
        <translation>%1 × %2タイルのスタンプ</translation>
    </message>
    <message>
        <source>Scatter of %1 × %2 tiles</source>
        <translation>%1 × %2タイルの散布</translation>
    </message>
    <message>
        <source>Terrain of %1 × %2 tiles</source>
        <translation>%1 × %2タイルの地形</translation>
    </message>
    <message>
        <source>3×3, 5×3, 4×4 or 6×4 tiles</source>
        <translation>3×3、5×3、4×4、6×4タイル</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>タイル%1</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>タイル%1</translation>
    </message>
    <message>
        <source>tile %1 (%2)</source>
        <translation>タイル%1（%2）</translation>
    </message>
    <message>
        <source>The clipboard holds no map cells. Select some and copy them first.</source>
        <translation>クリップボードにマップのセルがありません。先にセルを選択してコピーしてください。</translation>
    </message>
</context>
<context>
    <name>meter::ChangePreview</name>
    <message>
        <source>Preview of the change</source>
        <translation>変更のプレビュー</translation>
    </message>
    <message>
        <source>… and %1 more changes</source>
        <translation>… ほか%1件の変更</translation>
    </message>
    <message>
        <source>… and 1 more change</source>
        <translation>… ほか1件の変更</translation>
    </message>
</context>
<context>
    <name>meter::CompressionPage</name>
    <message>
        <source>Costliest Line</source>
        <translation>最も重い行</translation>
    </message>
    <message>
        <source>Go to the line that takes the most bytes, and then to the next (N)</source>
        <translation>バイト数が最も多い行から順に移動します (N)</translation>
    </message>
    <message>
        <source>Text that repeats something earlier is nearly free. New text costs 6 to 14 bits a character.</source>
        <translation>前に出てきた内容の繰り返しは、ほとんど容量を使いません。新しい内容は1文字あたり6～14ビットです。</translation>
    </message>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1ビット</translation>
    </message>
</context>
<context>
    <name>meter::CostLabel</name>
    <message>
        <source>Cost of the selection or the last edit</source>
        <translation>選択範囲または直前の編集のコスト</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>選択: %1</translation>
    </message>
    <message>
        <source>The selection: %1</source>
        <translation>選択範囲: %1</translation>
    </message>
    <message>
        <source>Last edit: %1</source>
        <translation>直前の編集: %1</translation>
    </message>
    <message>
        <source>The last edit: %1</source>
        <translation>直前の編集: %1</translation>
    </message>
</context>
<context>
    <name>meter::CostView</name>
    <message>
        <source>Compressed cost of the code</source>
        <translation>コードの圧縮後のコスト</translation>
    </message>
    <message>
        <source>%1: %2 bytes</source>
        <translation>%1: %2バイト</translation>
    </message>
    <message>
        <source>The code will appear here, tinted by what each character takes in a .p8.png.</source>
        <translation>各文字が.p8.pngで使う容量に応じて、コードが色分けされてここに表示されます。</translation>
    </message>
    <message>
        <source>The line&apos;s number, and its bytes once compressed</source>
        <translation>行番号と、その行の圧縮後のバイト数</translation>
    </message>
    <message>
        <source>This character takes %1 bits</source>
        <translation>この文字は%1ビットを使います</translation>
    </message>
    <message>
        <source>Click to go to %1 (Enter)</source>
        <translation>クリックで%1へ移動 (Enter)</translation>
    </message>
</context>
<context>
    <name>meter::MeterPanel</name>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>The three limits, and a map of where they go</source>
        <translation>3つの上限と、その内訳の図</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>内訳</translation>
    </message>
    <message>
        <source>The size of each tab, include, function and table</source>
        <translation>タブ、インクルード、関数、テーブルごとのサイズ</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>圧縮</translation>
    </message>
    <message>
        <source>Which text costs the compressed bytes</source>
        <translation>圧縮後のバイト数を使っている箇所</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>節約</translation>
    </message>
    <message>
        <source>Ways to say the same in fewer tokens</source>
        <translation>同じ処理をより少ないトークンで書く方法</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>What takes each byte of the cart, and what is free</source>
        <translation>カートの各バイトの用途と、空き</translation>
    </message>
    <message>
        <source>Savings (%1)</source>
        <translation>節約 (%1)</translation>
    </message>
    <message>
        <source>Nothing was changed, since another cart needs that code. %1</source>
        <translation>ほかのカートがそのコードを必要とするため、変更しませんでした。%1</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>%1の節約</translation>
    </message>
    <message>
        <source>These savings cannot be applied together. Apply them one at a time.</source>
        <translation>これらの節約案は同時に適用できません。1つずつ適用してください。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1を節約しました</translation>
    </message>
    <message>
        <source>An export packs the least busy functions of %1, so that it may fit.</source>
        <translation>エクスポート時に、%1の実行の少ない関数をパックして収まるようにします。</translation>
    </message>
    <message>
        <source>Minified, as an export is, %1 fits.</source>
        <translation>エクスポート時と同じくミニファイすれば、%1は収まります。</translation>
    </message>
    <message>
        <source>Token Meter</source>
        <translation>トークンメーター</translation>
    </message>
    <message>
        <source>Where the Tokens Go</source>
        <translation>トークンの内訳</translation>
    </message>
    <message>
        <source>What Costs Compressed Bytes</source>
        <translation>圧縮後のバイト数の内訳</translation>
    </message>
    <message>
        <source>Find Token Savings</source>
        <translation>トークンの節約案を検索</translation>
    </message>
</context>
<context>
    <name>meter::MeterTexts</name>
    <message>
        <source>Tokens</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>文字数</translation>
    </message>
    <message>
        <source>Compressed</source>
        <translation>圧縮後</translation>
    </message>
    <message>
        <source>Whole cart</source>
        <translation>カート全体</translation>
    </message>
    <message>
        <source>Tab %1</source>
        <translation>タブ%1</translation>
    </message>
    <message>
        <source>Tab %1: %2</source>
        <translation>タブ%1: %2</translation>
    </message>
    <message>
        <source>Remove what is never used</source>
        <translation>未使用のものを削除</translation>
    </message>
    <message>
        <source>Merge assignments</source>
        <translation>代入をまとめる</translation>
    </message>
    <message>
        <source>Call without brackets</source>
        <translation>括弧なしで呼び出す</translation>
    </message>
    <message>
        <source>Use a compound operator</source>
        <translation>複合代入演算子を使う</translation>
    </message>
    <message>
        <source>Split a string into a table</source>
        <translation>文字列を分割してテーブルにする</translation>
    </message>
    <message>
        <source>Unpack constants from a string</source>
        <translation>文字列から定数を展開する</translation>
    </message>
    <message>
        <source>Keep a repeated field in a local</source>
        <translation>繰り返し使うフィールドをローカル変数に入れる</translation>
    </message>
    <message>
        <source>Drop spare brackets</source>
        <translation>余分な括弧を省く</translation>
    </message>
    <message>
        <source>Leave out nil</source>
        <translation>nilを省く</translation>
    </message>
    <message>
        <source>Divide with \ instead of flr</source>
        <translation>flrの代わりに\で割る</translation>
    </message>
    <message>
        <source>Work out constant arithmetic</source>
        <translation>定数式を計算しておく</translation>
    </message>
    <message>
        <source>No code reads this name, and setting it does nothing else.</source>
        <translation>この名前を参照するコードはなく、代入にも副作用がありません。</translation>
    </message>
    <message>
        <source>Commas are free, so one = can serve several assignments.</source>
        <translation>カンマはトークンに数えられないので、1つの=で複数の代入ができます。</translation>
    </message>
    <message>
        <source>A call with one string or table needs no brackets.</source>
        <translation>引数が文字列かテーブル1つだけの呼び出しには、括弧が要りません。</translation>
    </message>
    <message>
        <source>a+=b names its target once, where a=a+b names it twice.</source>
        <translation>a=a+bでは代入先を2回書きますが、a+=bなら1回で済みます。</translation>
    </message>
    <message>
        <source>A string is one token however long it is, and split makes a table of it.</source>
        <translation>文字列はどれだけ長くても1トークンで、splitでテーブルにできます。</translation>
    </message>
    <message>
        <source>unpack(split&quot;…&quot;) gives any number of constants for four tokens.</source>
        <translation>unpack(split&quot;…&quot;)なら、定数がいくつあっても4トークンです。</translation>
    </message>
    <message>
        <source>A local is one token, and quicker to read than a field.</source>
        <translation>ローカル変数は1トークンで、フィールドより速く読み取れます。</translation>
    </message>
    <message>
        <source>The operators already group this way.</source>
        <translation>演算子の優先順位により、括弧がなくても同じ順序になります。</translation>
    </message>
    <message>
        <source>What gets no value is nil anyway.</source>
        <translation>値を与えなければ、自動的にnilになります。</translation>
    </message>
    <message>
        <source>a\b is flr(a/b).</source>
        <translation>a\bはflr(a/b)と同じです。</translation>
    </message>
    <message>
        <source>The result is the same to the last bit.</source>
        <translation>結果は最後のビットまで同じです。</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>Saves CPU too</source>
        <translation>CPUも節約</translation>
    </message>
    <message>
        <source>Costs CPU</source>
        <translation>CPU負荷増</translation>
    </message>
    <message>
        <source>Check first</source>
        <translation>要確認</translation>
    </message>
    <message>
        <source>The game does the same, and takes the same CPU once it has started.</source>
        <translation>ゲームの動作は同じで、起動後のCPU負荷も変わりません。</translation>
    </message>
    <message>
        <source>The game does the same in fewer cycles, so long work may end a frame sooner.</source>
        <translation>同じ動作をより少ないサイクルで行うため、長い処理が1フレーム早く終わることがあります。</translation>
    </message>
    <message>
        <source>The game does the same, but takes more cycles each time this code runs.</source>
        <translation>ゲームの動作は同じですが、このコードを実行するたびに使うサイクルが増えます。</translation>
    </message>
    <message>
        <source>The code alone does not show that the game would do the same. Each says why.</source>
        <translation>コードだけでは、ゲームの動作が同じになるか判断できません。理由は各項目に表示されます。</translation>
    </message>
    <message>
        <source>%1 token</source>
        <translation>%1トークン</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1トークン</translation>
    </message>
    <message>
        <source>%1 character</source>
        <translation>%1文字</translation>
    </message>
    <message>
        <source>%1 characters</source>
        <translation>%1文字</translation>
    </message>
    <message>
        <source>%1 byte</source>
        <translation>%1バイト</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1バイト</translation>
    </message>
</context>
<context>
    <name>meter::OverviewPage</name>
    <message>
        <source>too long</source>
        <translation>長すぎます</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2中%1</translation>
    </message>
    <message>
        <source>%1. Click to size the map by this.</source>
        <translation>%1。クリックすると、この値を基準に図を表示します。</translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation>%1超過</translation>
    </message>
    <message>
        <source>%1 to pack at export</source>
        <translation>書き出し時に%1をパック</translation>
    </message>
    <message>
        <source>%1 left at export</source>
        <translation>書き出し時は残り%1</translation>
    </message>
    <message>
        <source>%1 over at export</source>
        <translation>書き出し時は%1超過</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>残り%1</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Zoom out (Backspace, or a right click)</source>
        <translation>縮小（Backspaceまたは右クリック）</translation>
    </message>
</context>
<context>
    <name>meter::PartsPage</name>
    <message>
        <source>Sizes of the parts of the code</source>
        <translation>コードの各部分のサイズ</translation>
    </message>
    <message>
        <source>Tab, file, function or table</source>
        <translation>タブ、ファイル、関数、テーブル</translation>
    </message>
    <message>
        <source>Of all tokens</source>
        <translation>トークン比率</translation>
    </message>
    <message>
        <source>Double-click a row to show it in the code (Enter)</source>
        <translation>行をダブルクリックすると、コード内の位置を表示します (Enter)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>meter::SavingsPage</name>
    <message>
        <source>It costs no CPU.</source>
        <translation>CPUのコストはかかりません。</translation>
    </message>
    <message>
        <source>CPU cycles: %1, once at the start.</source>
        <translation>CPUサイクル: 起動時に1回だけ%1。</translation>
    </message>
    <message>
        <source>CPU cycles: %1 each time it runs.</source>
        <translation>CPUサイクル: 実行のたびに%1。</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>節約案</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>節約案</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>サイクル</translation>
    </message>
    <message>
        <source>PICO-8 has 279,620 cycles for a frame at 30 fps</source>
        <translation>PICO-8の1フレームは、30 fpsで279,620サイクルです</translation>
    </message>
    <message>
        <source>Make the change that is shown, as one step that Undo takes back (Ctrl+Enter)</source>
        <translation>表示中の変更を適用します。「元に戻す」1回で取り消せます (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>Clear the box to leave this one out when its group is applied (Space)</source>
        <translation>チェックを外すと、グループの適用時にこれを除きます (Space)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No savings found. Ways to say the same in fewer tokens will be listed here.</source>
        <translation>節約できる箇所は見つかりませんでした。より少ないトークンで同じことを書く方法がここに表示されます。</translation>
    </message>
    <message>
        <source>%1 once</source>
        <translation>%1（1回）</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1（%3件中%2件）</translation>
    </message>
    <message>
        <source>Savings will be listed once the errors in the code are mended.</source>
        <translation>コードのエラーを修正すると、節約案が表示されます。</translation>
    </message>
    <message>
        <source>Left for a second round, as they overlap others: %1.</source>
        <translation>他と重なるため次回に回すもの: %1件。</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>%1件を適用</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
</context>
<context>
    <name>meter::SpacePage</name>
    <message>
        <source>What takes the cart&apos;s space</source>
        <translation>カートの容量の内訳</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Sprites or map</source>
        <translation>スプライトかマップ</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>フラグ</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>SFX</source>
        <translation>SFX</translation>
    </message>
    <message>
        <source>Blank, but the game reloads it</source>
        <translation>空白（ゲームが再読み込み）</translation>
    </message>
    <message>
        <source>Free data</source>
        <translation>データの空き</translation>
    </message>
    <message>
        <source>Code, tab %1</source>
        <translation>コード、タブ %1</translation>
    </message>
    <message>
        <source>Decoders</source>
        <translation>デコーダー</translation>
    </message>
    <message>
        <source>Free code</source>
        <translation>コードの空き</translation>
    </message>
    <message>
        <source>Free: %1 bytes of data, %2 of code</source>
        <translation>空き: データ %1 バイト、コード %2 バイト</translation>
    </message>
    <message>
        <source>Free: %1 bytes of data. The code is over by %2</source>
        <translation>空き: データ %1 バイト。コードは %2 超過</translation>
    </message>
</context>
<context>
    <name>meter::SpaceView</name>
    <message>
        <source>Map of the cart&apos;s space</source>
        <translation>カートの容量マップ</translation>
    </message>
    <message>
        <source>%1
%2 bytes from %3</source>
        <translation>%1
%3 から %2 バイト</translation>
    </message>
</context>
<context>
    <name>meter::Treemap</name>
    <message>
        <source>Map of the code</source>
        <translation>コードの内訳図</translation>
    </message>
    <message>
        <source>other code</source>
        <translation>その他のコード</translation>
    </message>
    <message>
        <source>The rest of %1</source>
        <translation>%1の残りの部分</translation>
    </message>
    <message>
        <source>%1% of the cart</source>
        <translation>カートの%1%</translation>
    </message>
    <message>
        <source>Each tab and function will appear here, as large as its share of the cart.</source>
        <translation>各タブと関数が、カートに占める割合に応じた大きさでここに表示されます。</translation>
    </message>
    <message>
        <source>Click to show it in the code (Enter)</source>
        <translation>クリックでコード内の位置を表示 (Enter)</translation>
    </message>
    <message>
        <source>Click to show it in the code (Enter), double-click to zoom in (+)</source>
        <translation>クリックでコード内の位置を表示 (Enter)、ダブルクリックで拡大 (+)</translation>
    </message>
</context>
<context>
    <name>music::ChannelHeader</name>
    <message>
        <source>Channel %1 on</source>
        <translation>チャンネル%1を使用</translation>
    </message>
    <message>
        <source>Whether this pattern uses the channel. A new one gets a free SFX.</source>
        <translation>このパターンでチャンネルを使うかどうかです。新しくオンにすると、空きSFXが割り当てられます。</translation>
    </message>
    <message>
        <source>SFX of channel %1</source>
        <translation>チャンネル%1のSFX</translation>
    </message>
    <message>
        <source>The SFX that this channel plays</source>
        <translation>このチャンネルで再生するSFX</translation>
    </message>
    <message>
        <source>Open the SFX of channel %1</source>
        <translation>チャンネル%1のSFXを開く</translation>
    </message>
    <message>
        <source>Open this SFX, for its speed, loop and filters</source>
        <translation>このSFXを開いて、スピード、ループ、フィルターを設定します</translation>
    </message>
    <message>
        <source>Make channel %1 unique</source>
        <translation>チャンネル%1の共有を解除</translation>
    </message>
    <message>
        <source>Make unique</source>
        <translation>共有を解除</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Mute channel %1</source>
        <translation>チャンネル%1をミュート</translation>
    </message>
    <message>
        <source>Mute in the editor  (Alt+%1)</source>
        <translation>エディター内でミュート  (Alt+%1)</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Solo channel %1</source>
        <translation>チャンネル%1をソロ</translation>
    </message>
    <message>
        <source>Solo in the editor  (Alt+%1)</source>
        <translation>エディター内でソロ  (Alt+%1)</translation>
    </message>
    <message>
        <source>Choose SFX</source>
        <translation>SFXの選択</translation>
    </message>
    <message>
        <source>SFX %1 is shared: patterns %2 play it, and an edit changes them all.
Click to give this channel a copy of its own  (Ctrl+U)</source>
        <translation>SFX %1はパターン%2で共有されており、編集するとすべてに反映されます。
クリックすると、このチャンネル専用のコピーを作ります  (Ctrl+U)</translation>
    </message>
</context>
<context>
    <name>music::ExportDialog</name>
    <message>
        <source>Number</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>The SFX, or the song&apos;s first pattern</source>
        <translation>SFX、または曲の最初のパターン</translation>
    </message>
    <message>
        <source>Turns of the loop</source>
        <translation>ループ回数</translation>
    </message>
    <message>
        <source>What loops for ever ends after so many turns</source>
        <translation>無限ループは、この回数で終了します</translation>
    </message>
    <message>
        <source>Export MIDI</source>
        <translation>MIDIの書き出し</translation>
    </message>
    <message>
        <source>Export WAV</source>
        <translation>WAVの書き出し</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出し</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>書き出す対象</translation>
    </message>
    <message>
        <source>The song from a pattern</source>
        <translation>指定パターンからの曲</translation>
    </message>
    <message>
        <source>One SFX</source>
        <translation>1つのSFX</translation>
    </message>
    <message>
        <source>Every SFX, a file for each</source>
        <translation>すべてのSFX（個別のファイル）</translation>
    </message>
    <message>
        <source>The song, a file for each channel</source>
        <translation>曲（チャンネルごとに1ファイル）</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出し…</translation>
    </message>
    <message>
        <source>Each SFX that has notes gets a file, with its number after the name.</source>
        <translation>ノートのあるSFXごとに、名前の後に番号を付けたファイルを作ります。</translation>
    </message>
    <message>
        <source>It loops, and will be ended after %1.</source>
        <translation>ループするため、%1で終了します。</translation>
    </message>
    <message>
        <source>It lasts %1.</source>
        <translation>長さは%1です。</translation>
    </message>
</context>
<context>
    <name>music::MidiImportDialog</name>
    <message>
        <source>The notes of the file</source>
        <translation>ファイル内のノート</translation>
    </message>
    <message>
        <source>Notes that will be heard have their channel&apos;s colour. Grey ones do not fit.</source>
        <translation>再生されるノートはチャンネルの色で、収まらないノートは灰色で表示されます。</translation>
    </message>
    <message>
        <source>Rows per beat</source>
        <translation>1拍の行数</translation>
    </message>
    <message>
        <source>More rows keep quicker notes, and use up more SFX</source>
        <translation>行数を増やすと細かいノートも残せますが、SFXを多く使います</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>移調</translation>
    </message>
    <message>
        <source>In semitones; drums stay</source>
        <translation>半音単位。ドラムは変わりません</translation>
    </message>
    <message>
        <source>First pattern</source>
        <translation>開始パターン</translation>
    </message>
    <message>
        <source>Only empty patterns are filled, from this one on</source>
        <translation>このパターン以降の空のパターンだけを使います</translation>
    </message>
    <message>
        <source>Import MIDI</source>
        <translation>MIDIの取り込み</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>取り込み</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>チャンネル%1</translation>
    </message>
    <message>
        <source>Give one part several channels to keep its chords</source>
        <translation>1つのパートに複数のチャンネルを割り当てると、和音を残せます</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Drums</source>
        <translation>ドラム</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>パート%1</translation>
    </message>
    <message>
        <source>%1 (notes: %2)</source>
        <translation>%1（ノート数: %2）</translation>
    </message>
    <message>
        <source>Instrument</source>
        <translation>音色</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>ファイルのまま</translation>
    </message>
    <message>
        <source>%1 of %2 notes fit. Patterns: %3. SFX: %4 of the %5 that are free. Speed %6: %L7 BPM for the file&apos;s %L8.</source>
        <translation>%2個中%1個のノートが収まります。パターン: %3。SFX: 空き%5個中%4個。スピード%6: %L7 BPM（ファイルは%L8 BPM）。</translation>
    </message>
    <message>
        <source>Left out, as their part has no channel: %1</source>
        <translation>パートにチャンネルがないため除外: %1</translation>
    </message>
    <message>
        <source>Left out, as their channel has another note on that row: %1</source>
        <translation>同じチャンネルの同じ行に別のノートがあるため除外: %1</translation>
    </message>
    <message>
        <source>Left out, as the empty patterns run out: %1</source>
        <translation>空のパターンが足りないため除外: %1</translation>
    </message>
    <message>
        <source>Left out, as the free SFX run out: %1</source>
        <translation>空きSFXが足りないため除外: %1</translation>
    </message>
    <message>
        <source>Moved by octaves into PICO-8&apos;s range: %1</source>
        <translation>PICO-8の音域へオクターブ単位で移動: %1</translation>
    </message>
    <message>
        <source>Moved to the nearest row: %1</source>
        <translation>最も近い行へ移動: %1</translation>
    </message>
    <message>
        <source>Changes of tempo that are ignored: %1</source>
        <translation>無視されるテンポ変更: %1</translation>
    </message>
</context>
<context>
    <name>music::MusicPage</name>
    <message>
        <source>Speed of the pattern</source>
        <translation>パターンのスピード</translation>
    </message>
    <message>
        <source>Ticks for each row, in all the selected patterns. Four rows count as a beat.  (, and .)</source>
        <translation>選択中の全パターンの、1行あたりのティック数です。4行で1拍になります。  (, と .)</translation>
    </message>
    <message>
        <source>Loop Starts Here</source>
        <translation>ここからループ開始</translation>
    </message>
    <message>
        <source>Loop Back After This</source>
        <translation>この後ループ先頭へ戻る</translation>
    </message>
    <message>
        <source>Stop After This</source>
        <translation>この後で停止</translation>
    </message>
    <message>
        <source>Tracker</source>
        <translation>トラッカー</translation>
    </message>
    <message>
        <source>Piano Roll</source>
        <translation>ピアノロール</translation>
    </message>
    <message>
        <source>%1  (Tab)</source>
        <translation>%1  (Tab)</translation>
    </message>
    <message>
        <source>Zoom Out of the Piano Roll</source>
        <translation>ピアノロールを縮小</translation>
    </message>
    <message>
        <source>Zoom In on the Piano Roll</source>
        <translation>ピアノロールを拡大</translation>
    </message>
    <message>
        <source>Make SFX Unique</source>
        <translation>SFXの共有を解除</translation>
    </message>
    <message>
        <source>Mute Channel %1</source>
        <translation>チャンネル%1をミュート</translation>
    </message>
    <message>
        <source>Solo Channel %1</source>
        <translation>チャンネル%1をソロ</translation>
    </message>
    <message>
        <source>Pattern %1</source>
        <translation>パターン%1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>スピード</translation>
    </message>
    <message>
        <source>Change Speed</source>
        <translation>スピードの変更</translation>
    </message>
    <message>
        <source>Empty. Enter a note, or turn a channel on.</source>
        <translation>空です。ノートを入力するか、チャンネルをオンにしてください。</translation>
    </message>
    <message>
        <source>%1 · %2 · Song from %3: %4</source>
        <translation>%1 · %2 · %3からの曲: %4</translation>
    </message>
    <message>
        <source>%1 · %2 · Song from %3: %4, loops</source>
        <translation>%1 · %2 · %3からの曲: %4、ループ</translation>
    </message>
</context>
<context>
    <name>music::PianoRoll</name>
    <message>
        <source>Piano roll</source>
        <translation>ピアノロール</translation>
    </message>
    <message>
        <source>Drag to draw a note in the current channel. Drag a note to move it, or its end to stretch it.
The right button erases. Shift-drag selects rows. Ctrl snaps to the scale.</source>
        <translation>ドラッグで現在のチャンネルにノートを描きます。ノートをドラッグすると移動、末尾をドラッグすると長さを変更できます。
右ボタンで消去、Shift+ドラッグで行を選択、Ctrlでスケールにスナップします。</translation>
    </message>
    <message>
        <source>Draw a note, or play the letter keys like a piano.</source>
        <translation>ノートを描くか、文字キーをピアノのように弾いてください。</translation>
    </message>
    <message>
        <source>Vol</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Drag at the bottom to set volumes. Ctrl+wheel zooms; with Shift too, the keys.</source>
        <translation>下部をドラッグすると音量を設定できます。Ctrl+ホイールでズーム、Shiftも押すと鍵盤をズームします。</translation>
    </message>
    <message>
        <source>Erase Notes</source>
        <translation>ノートの消去</translation>
    </message>
    <message>
        <source>Move Note</source>
        <translation>ノートの移動</translation>
    </message>
    <message>
        <source>Change Volume</source>
        <translation>音量の変更</translation>
    </message>
    <message>
        <source>Draw Note</source>
        <translation>ノートの描画</translation>
    </message>
</context>
<context>
    <name>music::SongStrip</name>
    <message>
        <source>Song</source>
        <translation>曲</translation>
    </message>
    <message>
        <source>SFX %1 · %2</source>
        <translation>SFX %1 · %2</translation>
    </message>
    <message>
        <source>Pattern %1 %2</source>
        <translation>パターン%1 %2</translation>
    </message>
    <message>
        <source>Empty: the music stops here</source>
        <translation>空: 音楽はここで停止します</translation>
    </message>
    <message>
        <source>Shift-click to select several. Drag to move. Double-click to play.</source>
        <translation>Shift+クリックで複数選択、ドラッグで移動、ダブルクリックで再生します。</translation>
    </message>
</context>
<context>
    <name>panels::CheckDialog</name>
    <message>
        <source>It plays the &amp;same, picture for picture</source>
        <translation>画面がすべて同じになる</translation>
    </message>
    <message>
        <source>Keep as a Check</source>
        <translation>チェックとして保存</translation>
    </message>
    <message>
        <source>The recording is kept with the game, and played again after every edit.</source>
        <translation>プレイ記録はゲームと一緒に保存され、編集のたびに再生されます。</translation>
    </message>
    <message>
        <source>It gets to the end without an &amp;error</source>
        <translation>エラーなく最後まで進む</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前:</translation>
    </message>
    <message>
        <source>Passes if:</source>
        <translation>合格の条件:</translation>
    </message>
</context>
<context>
    <name>panels::ConsolePanel</name>
    <message>
        <source>Console</source>
        <translation>コンソール</translation>
    </message>
    <message>
        <source>Errors, and whatever the cart prints with printh(), appear here.</source>
        <translation>エラーと、カートがprinth()で出力した内容がここに表示されます。</translation>
    </message>
    <message>
        <source>… output left out: the cart prints faster than the console can show</source>
        <translation>… 出力を省略しました: カートの出力が速すぎて、コンソールの表示が追いつきません</translation>
    </message>
    <message>
        <source>%1, column %2</source>
        <translation>%1、%2列</translation>
    </message>
    <message>
        <source>Syntax error: %1</source>
        <translation>構文エラー: %1</translation>
    </message>
    <message>
        <source>Runtime error: %1</source>
        <translation>実行時エラー: %1</translation>
    </message>
    <message>
        <source>%1 (in %2)</source>
        <translation>%1（%2内）</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>場所: %1</translation>
    </message>
    <message>
        <source>in %1, at %2</source>
        <translation>%1内、場所: %2</translation>
    </message>
    <message>
        <source>and %1 more calls</source>
        <translation>ほか%1件の呼び出し</translation>
    </message>
    <message>
        <source>and 1 more call</source>
        <translation>ほか1件の呼び出し</translation>
    </message>
</context>
<context>
    <name>panels::PlaceText</name>
    <message>
        <source>tab %1</source>
        <translation>タブ%1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1、%2行目</translation>
    </message>
</context>
<context>
    <name>panels::PlaytestPanel</name>
    <message>
        <source>%1 min</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1時間</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>見つかった問題</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>When</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行</translation>
    </message>
    <message>
        <source>for 20 seconds</source>
        <translation>20秒間</translation>
    </message>
    <message>
        <source>for 2 minutes</source>
        <translation>2分間</translation>
    </message>
    <message>
        <source>for 10 minutes</source>
        <translation>10分間</translation>
    </message>
    <message>
        <source>for an hour</source>
        <translation>1時間</translation>
    </message>
    <message>
        <source>How long a playtest searches</source>
        <translation>テストプレイで探す時間</translation>
    </message>
    <message>
        <source>Progress of the playtest</source>
        <translation>テストプレイの進み具合</translation>
    </message>
    <message>
        <source>How long the recording is that shows it</source>
        <translation>問題を再現するプレイ記録の長さ</translation>
    </message>
    <message>
        <source>Where it has been</source>
        <translation>到達した場所</translation>
    </message>
    <message>
        <source>What the playtest has found and reached</source>
        <translation>テストプレイで見つかった問題と到達範囲</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>見つかった問題</translation>
    </message>
    <message>
        <source>Never Reached</source>
        <translation>未到達</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>A playtest plays your game on all cores, far faster than anyone could. The errors, hangs and slow frames that it finds appear here, and a click opens one in the debugger.</source>
        <translation>テストプレイは全コアを使い、人よりはるかに速くゲームを遊びます。見つかったエラー、フリーズ、遅いフレームがここに並び、クリックするとデバッガーで開きます。</translation>
    </message>
    <message>
        <source>The code that a playtest has not reached is listed here.</source>
        <translation>テストプレイが到達しなかったコードがここに並びます。</translation>
    </message>
    <message>
        <source>A fault in Cartwright has ended the playtest: %1</source>
        <translation>Cartwrightの不具合でテストプレイが終了しました: %1</translation>
    </message>
    <message>
        <source>Reached %1 of %2 lines in %3 of play</source>
        <translation>%3のプレイで%2行中%1行に到達</translation>
    </message>
    <message>
        <source>Other seeds and orders of pairs() tried: %1</source>
        <translation>試した別のシードと pairs() の順序: %1</translation>
    </message>
    <message>
        <source>Nothing found so far.</source>
        <translation>今のところ問題はありません。</translation>
    </message>
    <message>
        <source>Nothing was found in the lines that it reached.</source>
        <translation>到達した行には問題が見つかりませんでした。</translation>
    </message>
    <message>
        <source>With another order of pairs(): %1</source>
        <translation>pairs() の順序が違う場合: %1</translation>
    </message>
    <message>
        <source>With seed %1: %2</source>
        <translation>シード%1の場合: %2</translation>
    </message>
    <message>
        <source>It has reached every line.</source>
        <translation>すべての行に到達しました。</translation>
    </message>
    <message>
        <source>&amp;Open in the Debugger</source>
        <translation>デバッガーで開く</translation>
    </message>
    <message>
        <source>&amp;Keep as a Check…</source>
        <translation>チェックとして保存…</translation>
    </message>
</context>
<context>
    <name>panels::StatusMeters</name>
    <message>
        <source>Tokens</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>文字数</translation>
    </message>
    <message>
        <source>Compressed</source>
        <translation>圧縮後</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>%1% · %2 fps</source>
        <translation>%1% · %2 fps</translation>
    </message>
    <message>
        <source>How much of a frame the cart takes on PICO-8&apos;s processor. Past 100%, frames are dropped.</source>
        <translation>PICO-8のプロセッサーで、カートが1フレームのうちどれだけを使うかを示します。100%を超えるとフレーム落ちします。</translation>
    </message>
    <message>
        <source>too long</source>
        <translation>長すぎます</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of PICO-8&apos;s %2 tokens, includes counted in. Click to see where they go.</source>
        <translation>PICO-8の上限%2トークン中%1トークン（インクルードを含む）。クリックで内訳を表示します。</translation>
    </message>
    <message>
        <source>%1 of PICO-8&apos;s %2 characters. Click to see where they go.</source>
        <translation>PICO-8の上限%2文字中%1文字。クリックで内訳を表示します。</translation>
    </message>
    <message>
        <source>%1 of the %2 bytes that a .p8.png or .p8.rom has for code. Click to see where they go.</source>
        <translation>.p8.pngや.p8.romのコード領域%2バイト中%1バイト。クリックで内訳を表示します。</translation>
    </message>
    <message>
        <source>%1 to pack</source>
        <translation>%1をパック</translation>
    </message>
    <message>
        <source>Minified, the code has %1 of %2 tokens. An export packs its least busy functions to make it fit. Click to see where they go.</source>
        <translation>ミニファイ後のコードは%2トークン中%1です。エクスポート時に実行の少ない関数をパックして収めます。クリックで内訳を表示します。</translation>
    </message>
    <message>
        <source>%1 minified</source>
        <translation>ミニファイ後%1</translation>
    </message>
    <message>
        <source>About %1 of %2 once it is exported as a cart. As it is written it has %3, which is too much for PICO-8 itself. Click to see where they go.</source>
        <translation>カートとして書き出すと約%1／%2です。書かれたままでは%3で、PICO-8本体には収まりません。クリックすると内訳を表示します。</translation>
    </message>
</context>
<context>
    <name>panels::TimelineSlider</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Drag to rewind the game.
Shift+drag marks a stretch and loops it.
The wheel zooms.</source>
        <translation>ドラッグでゲームを巻き戻します。
Shift+ドラッグで区間を指定してループします。
ホイールでズームします。</translation>
    </message>
</context>
<context>
    <name>panels::VisitedMap</name>
    <message>
        <source>The parts of the map that a playtest has had on the screen light up here. In a world, its path is drawn over the levels.</source>
        <translation>テストプレイで画面に映ったマップの部分がここで明るくなります。ワールドでは、通った道がレベルの上に描かれます。</translation>
    </message>
</context>
<context>
    <name>panels::WideTimeline</name>
    <message>
        <source>Wide timeline</source>
        <translation>ワイドタイムライン</translation>
    </message>
    <message>
        <source>Another future began here, and ran to %1. Click to go back to it.</source>
        <translation>ここから別の未来が%1まで続いていました。クリックで戻ります。</translation>
    </message>
    <message>
        <source>SFX %1</source>
        <translation>SFX %1</translation>
    </message>
    <message>
        <source>Music, from pattern %1</source>
        <translation>パターン%1からの音楽</translation>
    </message>
    <message>
        <source>%1 was loaded</source>
        <translation>%1 を読み込みました</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>A live edit</source>
        <translation>ライブ編集</translation>
    </message>
    <message>
        <source>A change in the debugger</source>
        <translation>デバッガーでの変更</translation>
    </message>
    <message>
        <source>Drag to hold this button or to let go of it. The game is played again with the change.</source>
        <translation>ドラッグでこのボタンを押したり離したりできます。ゲームは変更後の入力で再生されます。</translation>
    </message>
    <message>
        <source>%1% of the CPU</source>
        <translation>CPUの%1%</translation>
    </message>
    <message>
        <source>Run the game, and its pictures, sounds, buttons and CPU appear here over time.</source>
        <translation>ゲームを実行すると、画面、音、ボタン、CPUが時間に沿って表示されます。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
</context>
<context>
    <name>platform::Keys</name>
    <message>
        <source>Right %1</source>
        <translation>右%1</translation>
    </message>
    <message>
        <source>Left %1</source>
        <translation>左%1</translation>
    </message>
    <message>
        <source>Keypad %1</source>
        <translation>テンキー%1</translation>
    </message>
</context>
<context>
    <name>player::ControlsDialog</name>
    <message>
        <source>Game Controls</source>
        <translation>ゲームの操作設定</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>O button</source>
        <translation>Oボタン</translation>
    </message>
    <message>
        <source>X button</source>
        <translation>Xボタン</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー%1</translation>
    </message>
    <message>
        <source>Keys keep their place on every keyboard layout, and are named as on a US keyboard. Gamepads need no setting up: plug them in at any time.</source>
        <translation>キーはどのキーボード配列でも同じ位置になり、US配列での名前で表示されます。ゲームパッドは設定不要で、いつでも接続できます。</translation>
    </message>
    <message>
        <source>Click, then press a key</source>
        <translation>クリックしてからキーを押します</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>キーを入力…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>player::GameInput</name>
    <message>
        <source>Player %1 has the gamepad “%2”.</source>
        <translation>ゲームパッド「%2」をプレイヤー%1に割り当てました。</translation>
    </message>
    <message>
        <source>The gamepad of player %1 was unplugged.</source>
        <translation>プレイヤー%1のゲームパッドが取り外されました。</translation>
    </message>
    <message>
        <source>%1 is too large to drop on a game. The limit is %2 MB.</source>
        <translation>%1は大きすぎてゲームにドロップできません。上限は%2 MBです。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1を読み取れません: %2</translation>
    </message>
    <message>
        <source>%1 is damaged, or larger than the %2×%2 pixels that can be dropped on a game.</source>
        <translation>%1は壊れているか、ゲームにドロップできる%2×%2ピクセルを超えています。</translation>
    </message>
</context>
<context>
    <name>player::GamePanel</name>
    <message>
        <source>The game cannot be shown, because this computer gives Cartwright no OpenGL. Install or update its graphics driver, and start Cartwright again. Editing, saving and exporting work without it.</source>
        <translation>このコンピューターではOpenGLを使えないため、ゲームを表示できません。グラフィックスドライバーをインストールまたは更新して、Cartwrightを起動し直してください。編集、保存、エクスポートはそのまま使えます。</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>リプレイ中</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>%1 runs the cart.</source>
        <translation>%1でカートを実行します。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>%1 follows the recording.</source>
        <translation>%1で記録どおりに進みます。</translation>
    </message>
    <message>
        <source>%1 resumes.</source>
        <translation>%1で再開します。</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>%1 runs the cart again.</source>
        <translation>%1でもう一度実行します。</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Fix it, and the game goes on.</source>
        <translation>修正するとゲームが再開します。</translation>
    </message>
    <message>
        <source>Fix it, then press %1.</source>
        <translation>修正して%1を押してください。</translation>
    </message>
    <message>
        <source>Looping</source>
        <translation>ループ中</translation>
    </message>
    <message>
        <source>Edit, and see the same moves.</source>
        <translation>編集を同じ操作で確認できます。</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>記録を再生中</translation>
    </message>
    <message>
        <source>Press a button to take over.</source>
        <translation>ボタンを押すと操作を引き継ぎます。</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>プレイ中</translation>
    </message>
    <message>
        <source>Esc frees the mouse.</source>
        <translation>Escでマウスを解放します。</translation>
    </message>
    <message>
        <source>Shift+Esc goes back to the editor.</source>
        <translation>Shift+Escでエディターに戻ります。</translation>
    </message>
    <message>
        <source>Esc goes back to the editor.</source>
        <translation>Escでエディターに戻ります。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Click the game to play.</source>
        <translation>ゲームをクリックしてプレイ。</translation>
    </message>
</context>
<context>
    <name>player::GameView</name>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
</context>
<context>
    <name>profiler::CostRows</name>
    <message>
        <source>Functions</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Built-ins are blue</source>
        <translation>組み込み関数は青で表示されます</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>自己</translation>
    </message>
    <message>
        <source>Its own code, as a share of the CPU in one frame</source>
        <translation>関数自体のコードが、1フレームのCPUに占める割合</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>With everything that it calls</source>
        <translation>呼び出し先をすべて含めた割合</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Calls per frame</source>
        <translation>1フレームあたりの呼び出し回数</translation>
    </message>
    <message>
        <source>Cycles/call</source>
        <translation>サイクル/回</translation>
    </message>
    <message>
        <source>Total cycles per call</source>
        <translation>呼び出し1回あたりの合計サイクル数</translation>
    </message>
    <message>
        <source>What each function costs appears here once the cart runs.</source>
        <translation>カートを実行すると、各関数のコストがここに表示されます。</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>The line and the built-ins that it calls, as a share of the CPU in one frame</source>
        <translation>その行と、そこから呼び出す組み込み関数が、1フレームのCPUに占める割合</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Runs per frame</source>
        <translation>1フレームあたりの実行回数</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Click a line to see it in the editor</source>
        <translation>行をクリックするとエディターで表示します</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Where the line is</source>
        <translation>その行がある場所</translation>
    </message>
    <message>
        <source>The costliest lines appear here once the cart runs.</source>
        <translation>カートを実行すると、特に重い行がここに表示されます。</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>変更前後の比較</translation>
    </message>
    <message>
        <source>Those that changed most come first</source>
        <translation>変化の大きい順に並びます</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>Its own share of the CPU when the stretch was pinned</source>
        <translation>区間を固定した時点で、関数自体がCPUに占めていた割合</translation>
    </message>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>The same with the cart as it is now</source>
        <translation>現在のカートでの同じ割合</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>増減</translation>
    </message>
    <message>
        <source>Green is a gain</source>
        <translation>緑は改善を表します</translation>
    </message>
    <message>
        <source>Whole frame</source>
        <translation>フレーム全体</translation>
    </message>
    <message>
        <source>Lines that drew the pixel</source>
        <translation>ピクセルを描画した行</translation>
    </message>
    <message>
        <source>Drawn by</source>
        <translation>描画元</translation>
    </message>
    <message>
        <source>The one on top comes first</source>
        <translation>手前に描いたものから順に並びます</translation>
    </message>
</context>
<context>
    <name>profiler::FlameGraph</name>
    <message>
        <source>Flame graph</source>
        <translation>フレームグラフ</translation>
    </message>
    <message>
        <source>Who calls whom appears here once the cart runs.</source>
        <translation>カートを実行すると、呼び出し関係がここに表示されます。</translation>
    </message>
    <message>
        <source>Click for its line. Double-click or Enter zooms in, Esc out.
Scroll to zoom, drag to move.</source>
        <translation>クリックでその行を表示します。ダブルクリックかEnterで拡大、Escで縮小します。
スクロールでズーム、ドラッグで移動します。</translation>
    </message>
    <message>
        <source>%1
Total %2, self %3
Calls per frame: %4</source>
        <translation>%1
合計 %2、自己 %3
1フレームあたりの呼び出し回数: %4</translation>
    </message>
</context>
<context>
    <name>profiler::FrameGraph</name>
    <message>
        <source>CPU and memory per frame</source>
        <translation>フレームごとのCPUとメモリ</translation>
    </message>
    <message>
        <source>Run the cart, and each frame&apos;s CPU use appears here. Click a frame, or drag over several, to see where their cycles went.</source>
        <translation>カートを実行すると、各フレームのCPU使用率がここに表示されます。フレームをクリックするか、範囲をドラッグすると、サイクルの内訳を確認できます。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1K</source>
        <translation>%1K</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1M</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>描画</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>処理落ち</translation>
    </message>
    <message>
        <source>Lua %1 KB</source>
        <translation>Lua %1 KB</translation>
    </message>
    <message>
        <source>%1  CPU %2
Update %3, draw %4
Lua memory %5 KB, garbage included</source>
        <translation>%1  CPU %2
更新 %3、描画 %4
Luaメモリ %5 KB（ガベージを含む）</translation>
    </message>
    <message>
        <source>Running at %1 frames a second instead of %2</source>
        <translation>毎秒%2フレームではなく%1フレームで動作中</translation>
    </message>
    <message>
        <source>Click for this frame, drag for a range, scroll to zoom.
Left and Right go frame by frame.</source>
        <translation>クリックでこのフレームを選択、ドラッグで範囲を選択、スクロールでズームします。
左右キーで1フレームずつ移動します。</translation>
    </message>
</context>
<context>
    <name>profiler::OverdrawView</name>
    <message>
        <source>Overdraw</source>
        <translation>重ね描き</translation>
    </message>
    <message>
        <source>How often each pixel was drawn in this frame. Click one, or use the arrow keys, to see by which lines.</source>
        <translation>このフレームで各ピクセルが描画された回数です。クリックか矢印キーでピクセルを選ぶと、描画した行を確認できます。</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1回</translation>
    </message>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
    <message>
        <source>avg %1</source>
        <translation>平均%1</translation>
    </message>
</context>
<context>
    <name>profiler::ProfilerPanel</name>
    <message>
        <source>The pinned stretch does not play to its end. Line %1: %2</source>
        <translation>固定した区間を最後まで再生できません。%1行目: %2</translation>
    </message>
    <message>
        <source>Views of the profile</source>
        <translation>計測結果の表示</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>What each function costs</source>
        <translation>各関数のコスト</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行</translation>
    </message>
    <message>
        <source>The costliest lines</source>
        <translation>特に重い行</translation>
    </message>
    <message>
        <source>Flame Graph</source>
        <translation>フレームグラフ</translation>
    </message>
    <message>
        <source>Who calls whom, and at what cost</source>
        <translation>呼び出し関係とそのコスト</translation>
    </message>
    <message>
        <source>Before/After</source>
        <translation>前後比較</translation>
    </message>
    <message>
        <source>What your edits gain on a pinned stretch of play</source>
        <translation>固定したプレイ区間で測る、編集の効果</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>重ね描き</translation>
    </message>
    <message>
        <source>How often each pixel is drawn, and by which lines</source>
        <translation>各ピクセルの描画回数と、描画した行</translation>
    </message>
    <message>
        <source>Live: %1</source>
        <translation>ライブ: %1</translation>
    </message>
    <message>
        <source>Frame at %1: %2</source>
        <translation>%1のフレーム: %2</translation>
    </message>
    <message>
        <source>%1 frames: %2</source>
        <translation>%1フレーム: %2</translation>
    </message>
    <message>
        <source>The CPU use of the mean frame. Resume the game to measure live.</source>
        <translation>フレームの平均CPU使用率です。ゲームを再開するとライブで計測します。</translation>
    </message>
    <message>
        <source>The CPU use of the mean frame in the last half second</source>
        <translation>直近0.5秒のフレームの平均CPU使用率</translation>
    </message>
    <message>
        <source>Click a pixel, here or in the game, to see which lines drew it.</source>
        <translation>ここかゲーム画面でピクセルをクリックすると、描画した行を確認できます。</translation>
    </message>
    <message>
        <source>Pause the game, or click a frame, to see how often each pixel is drawn.</source>
        <translation>ゲームを一時停止するかフレームをクリックすると、各ピクセルの描画回数を確認できます。</translation>
    </message>
    <message>
        <source>Nothing drew pixel %1, %2 in this frame.</source>
        <translation>このフレームでは、ピクセル(%1, %2)は描画されていません。</translation>
    </message>
    <message>
        <source>Pixel %1, %2 was drawn by %3() in %4 (%5).</source>
        <translation>ピクセル(%1, %2)は、%4内の%3()で描画されました（%5）。</translation>
    </message>
    <message>
        <source>Drag over a stretch of play in the graph, and press Pin. After each edit the same input is played again, and each function&apos;s gain or loss appears here.</source>
        <translation>グラフでプレイの区間をドラッグして、「固定」を押してください。編集のたびに同じ入力が再生され、関数ごとの増減がここに表示されます。</translation>
    </message>
    <message>
        <source>The picture is the same in every frame.</source>
        <translation>画面はすべてのフレームで同じです。</translation>
    </message>
    <message>
        <source>The picture has changed, first at %1.</source>
        <translation>画面が変わりました（最初は%1）。</translation>
    </message>
    <message>
        <source>The pinned stretch is no longer in the timeline. Pin another.</source>
        <translation>固定した区間は、もうタイムラインにありません。別の区間を固定してください。</translation>
    </message>
</context>
<context>
    <name>profiler::ProfilerTexts</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>projecttree::ProjectTree</name>
    <message>
        <source>Carts and files</source>
        <translation>カートとファイル</translation>
    </message>
</context>
<context>
    <name>projecttree::SettingsDialog</name>
    <message>
        <source>Let its carts &amp;write its files, with printh and cstore</source>
        <translation>カートがprinthとcstoreでファイルを書き込むのを許可</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>プロジェクト設定</translation>
    </message>
    <message>
        <source>The cart that Run and Export start with</source>
        <translation>実行とエクスポートで最初に使うカート</translation>
    </message>
    <message>
        <source>The cart that is opened</source>
        <translation>開いたカート</translation>
    </message>
    <message>
        <source>None. Such as: make, or python3 tools/pack.py</source>
        <translation>なし。例: make、python3 tools/pack.py</translation>
    </message>
    <message>
        <source>It runs in the project&apos;s folder before Run and Export</source>
        <translation>実行とエクスポートの前に、プロジェクトのフォルダーで実行されます</translation>
    </message>
    <message>
        <source>Otherwise what they write is kept in Cartwright&apos;s data folder</source>
        <translation>許可しない場合、書き込みはCartwrightのデータフォルダーに保管されます</translation>
    </message>
    <message>
        <source>&amp;Start cart</source>
        <translation>開始カート</translation>
    </message>
    <message>
        <source>&amp;Build command</source>
        <translation>ビルドコマンド</translation>
    </message>
    <message>
        <source>These two are kept in %1, for your team to share. Each of you is asked before the command first runs.</source>
        <translation>この2つは%1に保存され、チームで共有できます。コマンドの初回実行前には各自に確認します。</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>信頼</translation>
    </message>
    <message>
        <source>This is your own setting, for this folder on this computer.</source>
        <translation>このコンピューターのこのフォルダーに対する、あなただけの設定です。</translation>
    </message>
</context>
<context>
    <name>projecttree::TreeRows</name>
    <message>
        <source>More carts may belong here</source>
        <translation>ほかにも関連カートがありそうです</translation>
    </message>
    <message>
        <source>A project finds up to %1 carts by itself, among the first %2 of a folder. Open any other from the files below.</source>
        <translation>プロジェクトはフォルダーの最初の%2個から、最大%1個のカートを自動で見つけます。ほかのカートは下のファイルから開いてください。</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>その他のファイル</translation>
    </message>
    <message>
        <source>What else is in the project&apos;s folder</source>
        <translation>プロジェクトのフォルダーにあるほかのファイル</translation>
    </message>
    <message>
        <source>Only %L1 files are listed</source>
        <translation>表示は%L1ファイルまでです</translation>
    </message>
    <message>
        <source>The folder has more. The carts and all their includes are shown even so.</source>
        <translation>フォルダーにはさらにファイルがあります。カートとそのインクルードはすべて表示されます。</translation>
    </message>
    <message>
        <source>The game starts with this cart</source>
        <translation>ゲームはこのカートから始まります</translation>
    </message>
    <message>
        <source>It is running</source>
        <translation>実行中です</translation>
    </message>
    <message>
        <source>It has unsaved edits</source>
        <translation>未保存の編集があります</translation>
    </message>
    <message>
        <source>%1 of PICO-8&apos;s %2 tokens, as it is written</source>
        <translation>書いたままで、PICO-8の%2トークン中%1</translation>
    </message>
    <message>
        <source>%1
Generated from the cart&apos;s assets</source>
        <translation>%1
カートのアセットから生成</translation>
    </message>
    <message>
        <source>%1
Shared by %2 carts</source>
        <translation>%1
%2個のカートで共有</translation>
    </message>
    <message>
        <source>The code calls it %1</source>
        <translation>コードでの名前は %1</translation>
    </message>
    <message>
        <source>The sheet follows it</source>
        <translation>シートが追従します</translation>
    </message>
</context>
<context>
    <name>sfx::FilterBox</name>
    <message>
        <source>Noiz</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>Noiz: the noise instrument is pure white noise</source>
        <translation>ノイズ: ノイズの音色を純粋なホワイトノイズにします</translation>
    </message>
    <message>
        <source>Buzz</source>
        <translation>バズ</translation>
    </message>
    <message>
        <source>Buzz: a harsher shape for each waveform, and brown noise</source>
        <translation>バズ: 各波形を荒い音にし、ノイズをブラウンノイズにします</translation>
    </message>
    <message>
        <source>Detune</source>
        <translation>デチューン</translation>
    </message>
    <message>
        <source>Detune 1: a second voice, slightly out of tune</source>
        <translation>デチューン1: わずかに音程をずらした音を重ねます</translation>
    </message>
    <message>
        <source>Detune 2: a second voice, mostly an octave away</source>
        <translation>デチューン2: 主に1オクターブ離れた音を重ねます</translation>
    </message>
    <message>
        <source>Reverb</source>
        <translation>リバーブ</translation>
    </message>
    <message>
        <source>Reverb 1: an echo after 2 ticks</source>
        <translation>リバーブ1: 2ティック後にエコーが鳴ります</translation>
    </message>
    <message>
        <source>Reverb 2: an echo after 4 ticks</source>
        <translation>リバーブ2: 4ティック後にエコーが鳴ります</translation>
    </message>
    <message>
        <source>Dampen</source>
        <translation>ダンペン</translation>
    </message>
    <message>
        <source>Dampen 1: fewer high tones</source>
        <translation>ダンペン1: 高音を抑えます</translation>
    </message>
    <message>
        <source>Dampen 2: far fewer high tones</source>
        <translation>ダンペン2: 高音を大きく抑えます</translation>
    </message>
    <message>
        <source>%1 off</source>
        <translation>%1オフ</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>Change Filter</source>
        <translation>フィルターの変更</translation>
    </message>
</context>
<context>
    <name>sfx::PitchGraph</name>
    <message>
        <source>Pitch graph</source>
        <translation>ピッチグラフ</translation>
    </message>
    <message>
        <source>Draw here, play the letter keys like a piano, or choose Start From.</source>
        <translation>ここに描くか、文字キーをピアノのように弾くか、「ひな形」を選んでください。</translation>
    </message>
    <message>
        <source>Vol</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>FX</source>
        <translation>FX</translation>
    </message>
    <message>
        <source>Drag to select rows.</source>
        <translation>ドラッグで行を選択します。</translation>
    </message>
    <message>
        <source>Drag to draw. Ctrl: snap to the scale. Shift: change only the instrument.
Right-click: take this note&apos;s instrument.</source>
        <translation>ドラッグで描きます。Ctrl: スケールにスナップ。Shift: 音色だけを変更。
右クリック: このノートの音色を取得。</translation>
    </message>
    <message>
        <source>Drag to set volumes. The right button erases notes.</source>
        <translation>ドラッグで音量を設定します。右ボタンでノートを消去します。</translation>
    </message>
    <message>
        <source>Drag to give notes the chosen effect. The right button takes it away.</source>
        <translation>ドラッグで、選択中のエフェクトをノートに付けます。右ボタンで外します。</translation>
    </message>
    <message>
        <source>Draw Notes</source>
        <translation>ノートの描画</translation>
    </message>
</context>
<context>
    <name>sfx::SfxList</name>
    <message>
        <source>Music %1</source>
        <translation>音楽 %1</translation>
    </message>
    <message>
        <source>In SFX %1</source>
        <translation>SFX %1内</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Code ×%1</source>
        <translation>コード×%1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>SFX %1 %2</source>
        <translation>SFX %1 %2</translation>
    </message>
    <message>
        <source>Double-click to play. Drag onto another to swap.</source>
        <translation>ダブルクリックで再生します。別のSFXにドラッグすると入れ替わります。</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>All SFX</source>
        <translation>SFX一覧</translation>
    </message>
</context>
<context>
    <name>sfx::SfxPage</name>
    <message>
        <source>Draw one cycle of the wave, and try it with the letter keys. To use it in another SFX, click SFX beside the instruments and choose this one&apos;s number.</source>
        <translation>波形の1周期を描き、文字キーで試し弾きできます。別のSFXで使うには、音色の横の「SFX」をクリックして、このSFXの番号を選びます。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>スピード</translation>
    </message>
    <message>
        <source>Ticks for each row: 1 is fastest  (, and .)</source>
        <translation>1行あたりのティック数。1が最速です  (, と .)</translation>
    </message>
    <message>
        <source>Loop start or length</source>
        <translation>ループ開始位置または長さ</translation>
    </message>
    <message>
        <source>The row that the loop goes back to. With an end of 0, the number of rows.</source>
        <translation>ループの戻り先の行です。終了位置が0のときは行数になります。</translation>
    </message>
    <message>
        <source>Loop end</source>
        <translation>ループ終了位置</translation>
    </message>
    <message>
        <source>The row at which the loop goes back; 0 for no loop</source>
        <translation>ループを折り返す行。0でループなし</translation>
    </message>
    <message>
        <source>Start From</source>
        <translation>ひな形</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>コイン</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>レーザー</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>爆発</translation>
    </message>
    <message>
        <source>Power-Up</source>
        <translation>パワーアップ</translation>
    </message>
    <message>
        <source>Blip</source>
        <translation>ピッ</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>足音</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>敗北</translation>
    </message>
    <message>
        <source>%1 Sound</source>
        <translation>効果音: %1</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>変化</translation>
    </message>
    <message>
        <source>Drawn Waveform</source>
        <translation>手描き波形</translation>
    </message>
    <message>
        <source>Make this SFX a waveform that you draw, for use as an instrument. Only SFX 0-7 can.</source>
        <translation>このSFXを、音色として使える手描き波形にします。SFX 0～7でのみ使えます。</translation>
    </message>
    <message>
        <source>Set the SFX&apos;s Loop to the Selection</source>
        <translation>選択範囲をSFXのループに設定</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>ひな形</translation>
    </message>
    <message>
        <source>Replace this SFX with a jump, a coin, a laser…</source>
        <translation>このSFXを、ジャンプ、コイン、レーザーなどの音に置き換えます</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Change Speed</source>
        <translation>スピードの変更</translation>
    </message>
    <message>
        <source>Change Loop</source>
        <translation>ループの変更</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>サイン波</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角波</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>ノコギリ波</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>矩形波</translation>
    </message>
    <message>
        <source>Replace the wave with this shape</source>
        <translation>波形をこの形に置き換えます</translation>
    </message>
    <message>
        <source>Draw Waveform</source>
        <translation>波形の描画</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>ベース</translation>
    </message>
    <message>
        <source>Play this waveform an octave lower</source>
        <translation>この波形を1オクターブ下で鳴らします</translation>
    </message>
    <message>
        <source>Change Bass</source>
        <translation>ベースの変更</translation>
    </message>
    <message>
        <source>Roll a Sound</source>
        <translation>効果音の生成</translation>
    </message>
    <message>
        <source>There are no notes to vary. Draw some, or choose Start From.</source>
        <translation>変化させるノートがありません。ノートを描くか、「ひな形」を選んでください。</translation>
    </message>
    <message>
        <source>Only SFX 0-7 can be drawn waveforms, since only they can be instruments.</source>
        <translation>音色にできるのはSFX 0～7だけなので、手描き波形にできるのもSFX 0～7だけです。</translation>
    </message>
    <message>
        <source>Switch Waveform</source>
        <translation>波形の切り替え</translation>
    </message>
    <message>
        <source>Select the rows that should repeat first.</source>
        <translation>先に、繰り返す行を選択してください。</translation>
    </message>
    <message>
        <source>%1 line %2</source>
        <translation>%1 %2行目</translation>
    </message>
    <message>
        <source>Patterns: %1</source>
        <translation>パターン: %1</translation>
    </message>
    <message>
        <source>Instrument of SFX: %1</source>
        <translation>音色として使うSFX: %1</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>コード: %1</translation>
    </message>
    <message>
        <source>In a table</source>
        <translation>テーブルで使用</translation>
    </message>
    <message>
        <source>No SFX has this waveform as its instrument yet.</source>
        <translation>この波形を音色に使っているSFXはまだありません。</translation>
    </message>
    <message>
        <source>No use found in music or code. Play it with sfx(%1).</source>
        <translation>音楽にもコードにも使用箇所が見つかりません。sfx(%1)で再生できます。</translation>
    </message>
    <message>
        <source>SFX %1</source>
        <translation>SFX %1</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
</context>
<context>
    <name>sfx::WaveView</name>
    <message>
        <source>Waveform</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>Draw one cycle of the wave. The letter keys play it.</source>
        <translation>波形の1周期を描きます。文字キーで鳴らせます。</translation>
    </message>
    <message>
        <source>Draw Waveform</source>
        <translation>波形の描画</translation>
    </message>
</context>
<context>
    <name>shipping::CaptureDialog</name>
    <message>
        <source>Screenshot or GIF</source>
        <translation>スクリーンショット・GIF</translation>
    </message>
    <message>
        <source>This frame, as a PNG</source>
        <translation>このフレーム（PNG）</translation>
    </message>
    <message>
        <source>The last seconds, as a GIF</source>
        <translation>直近の数秒（GIF）</translation>
    </message>
    <message>
        <source>The marked stretch, as a GIF</source>
        <translation>指定区間（GIF）</translation>
    </message>
    <message>
        <source>%1× (%2 pixels)</source>
        <translation>%1倍（%2ピクセル）</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>&amp;Take</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>S&amp;econds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>S&amp;ize</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>It lasts %1 seconds.</source>
        <translation>長さは%1秒です。</translation>
    </message>
    <message>
        <source>For any other stretch, mark it first: drag on the timeline with Shift.</source>
        <translation>他の区間を使うには、先にタイムラインをShift+ドラッグして指定してください。</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>画像 (*.png)</translation>
    </message>
    <message>
        <source>GIFs (*.gif)</source>
        <translation>GIF画像 (*.gif)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1を保存しました</translation>
    </message>
    <message>
        <source>&amp;Screenshot…</source>
        <translation>スクリーンショット…</translation>
    </message>
    <message>
        <source>G&amp;IF…</source>
        <translation>GIF…</translation>
    </message>
</context>
<context>
    <name>shipping::ExportForm</name>
    <message>
        <source>Web page</source>
        <translation>Webページ</translation>
    </message>
    <message>
        <source>One HTML file that plays from a disk or any site, with keys, gamepads or touch.</source>
        <translation>ディスクからでも任意のサイトでも遊べる、単一のHTMLファイルです。キー、ゲームパッド、タッチで操作できます。</translation>
    </message>
    <message>
        <source>Zip for itch.io</source>
        <translation>itch.io用zip</translation>
    </message>
    <message>
        <source>The web page in a zip. Upload it as an HTML game, and give it 640×560 pixels or more.</source>
        <translation>Webページをzipにしたものです。HTMLゲームとしてアップロードし、640×560ピクセル以上に設定してください。</translation>
    </message>
    <message>
        <source>PICO-8 cart</source>
        <translation>PICO-8カート</translation>
    </message>
    <message>
        <source>A .p8.png for PICO-8 and its forum, and beside it one for each other cart. Code that is over PICO-8&apos;s limits is made to fit.</source>
        <translation>PICO-8とそのフォーラム用の.p8.pngです。ほかのカートもそれぞれ隣に書き出します。PICO-8の上限を超えるコードは収まるように調整します。</translation>
    </message>
    <message>
        <source>Linux program</source>
        <translation>Linuxアプリ</translation>
    </message>
    <message>
        <source>One program for 64-bit Linux, with nothing to install.</source>
        <translation>64ビットLinux用の単一の実行ファイルです。インストールは不要です。</translation>
    </message>
    <message>
        <source>Windows program</source>
        <translation>Windowsアプリ</translation>
    </message>
    <message>
        <source>One program for 64-bit Windows, with nothing to install.</source>
        <translation>64ビットWindows用の単一の実行ファイルです。インストールは不要です。</translation>
    </message>
    <message>
        <source>Raspberry Pi program</source>
        <translation>Raspberry Piアプリ</translation>
    </message>
    <message>
        <source>One program for 64-bit Raspberry Pi OS, or another Linux on ARM64.</source>
        <translation>64 ビットの Raspberry Pi OS や、ほかの ARM64 の Linux で動く単体のプログラムです。</translation>
    </message>
    <message>
        <source>No label yet. Ctrl+7 takes one from the running game. Until then the opening screen stands in.</source>
        <translation>ラベルがまだありません。実行中のゲームからCtrl+7でキャプチャできます。それまでは起動直後の画面で代用します。</translation>
    </message>
    <message>
        <source>The cart&apos;s label</source>
        <translation>カートのラベル</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>書き出し先</translation>
    </message>
    <message>
        <source>&amp;More Choices</source>
        <translation>その他の設定</translation>
    </message>
    <message>
        <source>Write a &amp;name map, to trace players&apos; errors to the source</source>
        <translation>報告されたエラーの特定に使う名前マップを作成</translation>
    </message>
    <message>
        <source>Choose a Plate</source>
        <translation>テンプレートの選択</translation>
    </message>
    <message>
        <source>Plates (*.html *.htm)</source>
        <translation>テンプレート (*.html *.htm)</translation>
    </message>
    <message>
        <source>Looking through the code…</source>
        <translation>コードを調べています…</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>書き出し形式</translation>
    </message>
    <message>
        <source>This build of Cartwright has no player for that. “Building” in the manual says how to add it.</source>
        <translation>この Cartwright のビルドには、そのプレイヤーがありません。追加する方法はマニュアルの「Building」にあります。</translation>
    </message>
    <message>
        <source>Cartwright&apos;s own page</source>
        <translation>Cartwright標準のページ</translation>
    </message>
    <message>
        <source>An HTML plate made for PICO-8, to use in place of ours</source>
        <translation>標準のページの代わりに使う、PICO-8用のHTMLテンプレート（plate）</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>Minified safely</source>
        <translation>安全にミニファイ</translation>
    </message>
    <message>
        <source>Minified, with fields renamed too</source>
        <translation>ミニファイしてフィールド名も短縮</translation>
    </message>
    <message>
        <source>Renaming fields saves a little more, but breaks a game that builds their names as it runs</source>
        <translation>フィールド名を短縮するともう少し小さくなりますが、実行時に名前を組み立てるゲームは動かなくなります</translation>
    </message>
    <message>
        <source>Such as: debug=false, lives=3</source>
        <translation>例: debug=false, lives=3</translation>
    </message>
    <message>
        <source>The export reads these values in place of those variables, and drops the code that can then never run</source>
        <translation>書き出し時に変数をこれらの値に置き換え、実行されなくなるコードを取り除きます</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>&amp;Plate</source>
        <translation>テンプレート</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Con&amp;stants</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>&amp;Other carts</source>
        <translation>他のカート</translation>
    </message>
    <message>
        <source>A page of your own, constants, a name map and other carts</source>
        <translation>独自のページ、定数、名前マップ、ほかのカート</translation>
    </message>
    <message>
        <source>Other carts</source>
        <translation>他のカート</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Bundle another cart from this one&apos;s folder</source>
        <translation>このカートのフォルダーにある別のカートを同梱します</translation>
    </message>
    <message>
        <source>A path from %1</source>
        <translation>%1からの相対パス</translation>
    </message>
    <message>
        <source>The code loads no other cart.</source>
        <translation>コードは他のカートを読み込みません。</translation>
    </message>
    <message>
        <source>Bundle Carts</source>
        <translation>カートの同梱</translation>
    </message>
    <message>
        <source>Carts (*.p8 *.p8.png *.p8.rom)</source>
        <translation>カート (*.p8 *.p8.png *.p8.rom)</translation>
    </message>
</context>
<context>
    <name>shipping::FittingView</name>
    <message>
        <source>What was done</source>
        <translation>行った処理</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>パック済み</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>トークン</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Whether it ran in your recordings or the playtest, and so was measured</source>
        <translation>記録やプレイテストで実行され、計測されたかどうか</translation>
    </message>
    <message>
        <source>How %1 was made to fit</source>
        <translation>%1を収めるために行ったこと</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>no</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>shipping::LocateDialog</name>
    <message>
        <source>Choose a Name Map</source>
        <translation>名前マップの選択</translation>
    </message>
    <message>
        <source>Name maps (*.map)</source>
        <translation>名前マップ (*.map)</translation>
    </message>
    <message>
        <source>Find a Player&apos;s Error</source>
        <translation>報告されたエラーの特定</translation>
    </message>
    <message>
        <source>As the error gives it, such as 212 or 212:7</source>
        <translation>エラーの表示どおりに（例: 212、212:7）</translation>
    </message>
    <message>
        <source>Places in the source</source>
        <translation>ソース内の場所</translation>
    </message>
    <message>
        <source>&amp;Go There</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Name &amp;map</source>
        <translation>名前マップ</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Choose the name map that was written with the export.</source>
        <translation>書き出し時に作成された名前マップを選んでください。</translation>
    </message>
    <message>
        <source>Type the line, and its source is listed here.</source>
        <translation>行番号を入力すると、対応するソースがここに表示されます。</translation>
    </message>
    <message>
        <source>That line has no code.</source>
        <translation>その行にコードはありません。</translation>
    </message>
    <message>
        <source>Find a Player&apos;s &amp;Error…</source>
        <translation>報告されたエラーを特定…</translation>
    </message>
</context>
<context>
    <name>shipping::PathField</name>
    <message>
        <source>Choose…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Choose a file (Alt+Down)</source>
        <translation>ファイルを選択 (Alt+Down)</translation>
    </message>
</context>
<context>
    <name>shipping::ShipDialog</name>
    <message>
        <source>Export the Game</source>
        <translation>ゲームの書き出し</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>The cart stays as it is. The export is checked by playing it beside the source.</source>
        <translation>カートは変更されません。書き出したゲームは、ソースと並行して再生して検証します。</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>書き出し</translation>
    </message>
    <message>
        <source>Show the Fol&amp;der</source>
        <translation>フォルダーを表示</translation>
    </message>
    <message>
        <source>Open in &amp;Browser</source>
        <translation>ブラウザーで開く</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>%1 is there already. Replace it?</source>
        <translation>%1はすでに存在します。置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>キャンセルしました。何も書き込まれていません。</translation>
    </message>
    <message>
        <source>Exported %1 (%2).</source>
        <translation>%1を書き出しました（%2）。</translation>
    </message>
    <message>
        <source>Tokens %1 → %2 of %3. Compressed bytes %4 → %5 of %6.</source>
        <translation>トークン %1 → %2（上限%3）。圧縮後のバイト数 %4 → %5（上限%6）。</translation>
    </message>
    <message>
        <source>Other carts: %1.</source>
        <translation>他のカート: %1。</translation>
    </message>
    <message>
        <source>Back to the C&amp;hoices</source>
        <translation>設定に戻る</translation>
    </message>
    <message>
        <source>&amp;How It Fits</source>
        <translation>収めた方法</translation>
    </message>
    <message>
        <source>It differs from the source %1 seconds into the play. Constants, debug-only code, renamed fields, a missing cart, a CPU meter on the screen or frames that only the source drops can cause that.</source>
        <translation>プレイ開始%1秒でソースと違いが出ます。定数、デバッグ専用コード、名前を変えたフィールド、足りないカート、画面上のCPUメーター、ソースだけで起きるフレーム落ちが原因になりえます。</translation>
    </message>
    <message>
        <source>Every frame matched the source in your %1 seconds of play.</source>
        <translation>%1秒間のプレイで、全フレームがソースと一致しました。</translation>
    </message>
    <message>
        <source>Every frame matched the source in %1 seconds of random buttons. Export while the game is running to check your own play.</source>
        <translation>%1秒間のランダムなボタン入力で、全フレームがソースと一致しました。ゲームの実行中に書き出すと、自分のプレイで検証できます。</translation>
    </message>
    <message>
        <source>They were counted from the end of the start-up.</source>
        <translation>フレームは起動が終わった時点から数えました。</translation>
    </message>
    <message>
        <source>Export the &amp;Game…</source>
        <translation>ゲームを書き出し…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出し</translation>
    </message>
</context>
<context>
    <name>sound::Arranger</name>
    <message>
        <source>Copied SFX %1. It can be pasted into PICO-8.</source>
        <translation>SFX %1をコピーしました。PICO-8にも貼り付けられます。</translation>
    </message>
    <message>
        <source>Copied pattern %1 with its SFX. It can be pasted into PICO-8.</source>
        <translation>パターン%1をSFXごとコピーしました。PICO-8にも貼り付けられます。</translation>
    </message>
    <message>
        <source>Copied patterns %1 to %2 with their SFX. They can be pasted into PICO-8.</source>
        <translation>パターン%1～%2をSFXごとコピーしました。PICO-8にも貼り付けられます。</translation>
    </message>
    <message>
        <source>The clipboard holds an SFX. Open one to paste it over.</source>
        <translation>クリップボードの内容はSFXです。貼り付け先のSFXを開いてください。</translation>
    </message>
    <message>
        <source>The clipboard holds patterns. Paste them on the Music page.</source>
        <translation>クリップボードの内容はパターンです。「音楽」ページで貼り付けてください。</translation>
    </message>
    <message>
        <source>Paste SFX</source>
        <translation>SFXの貼り付け</translation>
    </message>
    <message>
        <source>Paste Patterns</source>
        <translation>パターンの貼り付け</translation>
    </message>
    <message>
        <source>Clear SFX</source>
        <translation>SFXの消去</translation>
    </message>
    <message>
        <source>Clear Patterns</source>
        <translation>パターンの消去</translation>
    </message>
    <message>
        <source>Duplicate Patterns</source>
        <translation>パターンの複製</translation>
    </message>
    <message>
        <source>Duplicate SFX</source>
        <translation>SFXの複製</translation>
    </message>
    <message>
        <source>Move SFX</source>
        <translation>SFXの移動</translation>
    </message>
    <message>
        <source>SFX %1 and %2 changed places.</source>
        <translation>SFX %1と%2を入れ替えました。</translation>
    </message>
    <message>
        <source>Calls renumbered in the code: %1.</source>
        <translation>コード内で番号を書き換えた呼び出し: %1。</translation>
    </message>
    <message>
        <source>Calls that use a variable, and are yours to change: %1.</source>
        <translation>変数を使っているため手動で変更が必要な呼び出し: %1。</translation>
    </message>
    <message>
        <source>Calls left as they are, in files that other carts include too: %1.</source>
        <translation>他のカートもインクルードしているファイルにあるため、そのままにした呼び出し: %1。</translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation>%1→%2</translation>
    </message>
    <message>
        <source>Check your calls of music(): pattern %1.</source>
        <translation>パターンの番号が変わりました（%1）。music()の呼び出しを確認してください。</translation>
    </message>
    <message>
        <source>Move Patterns</source>
        <translation>パターンの移動</translation>
    </message>
    <message>
        <source>Insert Patterns</source>
        <translation>パターンの挿入</translation>
    </message>
    <message>
        <source>Remove Patterns</source>
        <translation>パターンの削除</translation>
    </message>
    <message>
        <source>Mark Pattern</source>
        <translation>パターンのマーク設定</translation>
    </message>
    <message>
        <source>Turn Channel On</source>
        <translation>チャンネルをオン</translation>
    </message>
    <message>
        <source>Turn Channel Off</source>
        <translation>チャンネルをオフ</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1→%2</translation>
    </message>
    <message>
        <source>Make Unique</source>
        <translation>共有の解除</translation>
    </message>
    <message>
        <source>No SFX is shared here.</source>
        <translation>ここに共有されているSFXはありません。</translation>
    </message>
    <message>
        <source>Copied SFX %1.</source>
        <translation>SFXをコピーしました（%1）。</translation>
    </message>
</context>
<context>
    <name>sound::BrushBar</name>
    <message>
        <source>For new notes and selected ones. Shift-click: for all the notes of the SFX.</source>
        <translation>新しいノートと選択中のノートに適用します。Shift+クリック: SFXの全ノートに適用。</translation>
    </message>
    <message>
        <source>SFX</source>
        <translation>SFX</translation>
    </message>
    <message>
        <source>Use SFX as instruments</source>
        <translation>SFXを音色として使用</translation>
    </message>
    <message>
        <source>Use SFX 0-7 as the instruments, in place of the eight waveforms</source>
        <translation>8種類の波形の代わりに、SFX 0～7を音色として使います</translation>
    </message>
    <message>
        <source>Volume %1</source>
        <translation>音量%1</translation>
    </message>
    <message>
        <source>Effect %1: %2</source>
        <translation>エフェクト%1: %2</translation>
    </message>
    <message>
        <source>Instrument</source>
        <translation>音色</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>エフェクト</translation>
    </message>
    <message>
        <source>Instrument: SFX %1 %2</source>
        <translation>音色: SFX %1 %2</translation>
    </message>
    <message>
        <source>Instrument %1: %2</source>
        <translation>音色%1: %2</translation>
    </message>
</context>
<context>
    <name>sound::MidiInput</name>
    <message>
        <source>It is not plugged in.</source>
        <translation>接続されていません。</translation>
    </message>
</context>
<context>
    <name>sound::NameBox</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>A name for your own use. It is saved in the .p8 file and costs the cart nothing.</source>
        <translation>自分用の名前です。.p8ファイルに保存され、カートの容量は使いません。</translation>
    </message>
</context>
<context>
    <name>sound::NoteEditor</name>
    <message>
        <source>Change Notes</source>
        <translation>ノートの変更</translation>
    </message>
    <message>
        <source>Change Octave</source>
        <translation>オクターブの変更</translation>
    </message>
    <message>
        <source>Clear Notes</source>
        <translation>ノートの消去</translation>
    </message>
    <message>
        <source>Insert Rows</source>
        <translation>行の挿入</translation>
    </message>
    <message>
        <source>Remove Rows</source>
        <translation>行の削除</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>移調</translation>
    </message>
    <message>
        <source>Interpolate</source>
        <translation>補間</translation>
    </message>
    <message>
        <source>Snap to Scale</source>
        <translation>スケールにスナップ</translation>
    </message>
    <message>
        <source>Paste Notes</source>
        <translation>ノートの貼り付け</translation>
    </message>
</context>
<context>
    <name>sound::NoteEntry</name>
    <message>
        <source>That note is outside PICO-8&apos;s range, which is C0 to D#5.</source>
        <translation>そのノートはPICO-8の音域（C0～D#5）の外です。</translation>
    </message>
    <message>
        <source>Enter Note</source>
        <translation>ノートの入力</translation>
    </message>
    <message>
        <source>Record Notes</source>
        <translation>ノートの録音</translation>
    </message>
</context>
<context>
    <name>sound::NoteTexts</name>
    <message>
        <source>Triangle</source>
        <translation>三角波</translation>
    </message>
    <message>
        <source>Tilted saw</source>
        <translation>傾斜ノコギリ波</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>ノコギリ波</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>矩形波</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>パルス波</translation>
    </message>
    <message>
        <source>Organ</source>
        <translation>オルガン</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>Phaser</source>
        <translation>フェイザー</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>エフェクトなし</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>Vibrato</source>
        <translation>ビブラート</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>ドロップ</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>フェードイン</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>フェードアウト</translation>
    </message>
    <message>
        <source>Fast arpeggio</source>
        <translation>高速アルペジオ</translation>
    </message>
    <message>
        <source>Slow arpeggio</source>
        <translation>低速アルペジオ</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>無音</translation>
    </message>
    <message>
        <source>%1 · %2 · Volume %3 · %4</source>
        <translation>%1 · %2 · 音量%3 · %4</translation>
    </message>
    <message>
        <source>SFX %1</source>
        <translation>SFX %1</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1秒</translation>
    </message>
    <message>
        <source>%L1 BPM</source>
        <translation>%L1 BPM</translation>
    </message>
</context>
<context>
    <name>sound::Oscilloscope</name>
    <message>
        <source>Oscilloscope</source>
        <translation>オシロスコープ</translation>
    </message>
    <message>
        <source>The last fortieth of a second that the sound editors played</source>
        <translation>サウンドエディターが再生した直近1/40秒の波形</translation>
    </message>
    <message>
        <source>Play a sound to see its wave.</source>
        <translation>再生すると波形が表示されます。</translation>
    </message>
</context>
<context>
    <name>sound::Playback</name>
    <message>
        <source>Pattern %1 is empty. Turn a channel on, or enter a note.</source>
        <translation>パターン%1は空です。チャンネルをオンにするか、ノートを入力してください。</translation>
    </message>
</context>
<context>
    <name>sound::ScaleMenu</name>
    <message>
        <source>Minor pentatonic</source>
        <translation>マイナーペンタ</translation>
    </message>
    <message>
        <source>Major pentatonic</source>
        <translation>メジャーペンタ</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>メジャー</translation>
    </message>
    <message>
        <source>Minor</source>
        <translation>マイナー</translation>
    </message>
    <message>
        <source>Harmonic minor</source>
        <translation>ハーモニックマイナー</translation>
    </message>
    <message>
        <source>Blues</source>
        <translation>ブルース</translation>
    </message>
    <message>
        <source>Whole tone</source>
        <translation>ホールトーン</translation>
    </message>
    <message>
        <source>Diminished 7th</source>
        <translation>ディミニッシュ7th</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Whether %1 belongs to the scale</source>
        <translation>%1をスケールに含めるかどうか</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>下げる</translation>
    </message>
    <message>
        <source>Move the scale down a semitone</source>
        <translation>スケールを半音下げます</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Take the notes that are not in the scale</source>
        <translation>スケールに含まれていない音に入れ替えます</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>上げる</translation>
    </message>
    <message>
        <source>Move the scale up a semitone</source>
        <translation>スケールを半音上げます</translation>
    </message>
    <message>
        <source>Own scale</source>
        <translation>カスタム</translation>
    </message>
</context>
<context>
    <name>sound::SoundModel</name>
    <message>
        <source>Name SFX</source>
        <translation>SFX名の設定</translation>
    </message>
    <message>
        <source>Name Pattern</source>
        <translation>パターン名の設定</translation>
    </message>
</context>
<context>
    <name>sound::Tracker</name>
    <message>
        <source>Tracker</source>
        <translation>トラッカー</translation>
    </message>
    <message>
        <source>Note, octave, instrument, volume and effect.
The two rows of letters are piano keys; digits fill the other columns.</source>
        <translation>音名、オクターブ、音色、音量、エフェクトです。
2段の文字キーが鍵盤になります。他の列には数字を入力します。</translation>
    </message>
</context>
<context>
    <name>sprite::AnimationStrip</name>
    <message>
        <source>Animation preview</source>
        <translation>アニメーションのプレビュー</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>1秒あたりのフレーム数</translation>
    </message>
    <message>
        <source> fps</source>
        <translation> fps</translation>
    </message>
    <message>
        <source>Change Speed</source>
        <translation>速度の変更</translation>
    </message>
    <message>
        <source>New Animation</source>
        <translation>新しいアニメーション</translation>
    </message>
    <message>
        <source>Rename Animation…</source>
        <translation>アニメーションの名前を変更…</translation>
    </message>
    <message>
        <source>Rename Animation</source>
        <translation>アニメーション名の変更</translation>
    </message>
    <message>
        <source>Delete Animation</source>
        <translation>アニメーションを削除</translation>
    </message>
    <message>
        <source>Ping-Pong</source>
        <translation>往復再生</translation>
    </message>
    <message>
        <source>Put the Animation in the Code</source>
        <translation>アニメーションをコードに入れる</translation>
    </message>
    <message>
        <source>Add the Picked Sprites as Frames</source>
        <translation>選んだスプライトをフレームとして追加</translation>
    </message>
    <message>
        <source>Duplicate Frame</source>
        <translation>フレームを複製</translation>
    </message>
    <message>
        <source>Remove Frame</source>
        <translation>フレームを削除</translation>
    </message>
    <message>
        <source>Change Duration</source>
        <translation>表示時間の変更</translation>
    </message>
    <message>
        <source>Frame %1: sprite %2, for %3 ms  (, and . step)
Drag to reorder.</source>
        <translation>フレーム%1: スプライト%2、%3 ms  (, と . で移動)
ドラッグで並べ替えます。</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>前のフレーム</translation>
    </message>
    <message>
        <source>How many times as long this frame stays</source>
        <translation>このフレームを表示する長さの倍率</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>次のフレーム</translation>
    </message>
    <message>
        <source>Move Frame Earlier</source>
        <translation>フレームを前へ移動</translation>
    </message>
    <message>
        <source>Move Frame Later</source>
        <translation>フレームを後ろへ移動</translation>
    </message>
    <message>
        <source>Play Animation</source>
        <translation>アニメーションを再生</translation>
    </message>
    <message>
        <source>Onion Skin</source>
        <translation>オニオンスキン</translation>
    </message>
    <message>
        <source>Hold Frame Longer</source>
        <translation>フレームを長くする</translation>
    </message>
    <message>
        <source>Hold Frame Shorter</source>
        <translation>フレームを短くする</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>アニメなし</translation>
    </message>
    <message>
        <source>A cart keeps up to %1 animations. Delete one first.</source>
        <translation>カートに保存できるアニメーションは%1個までです。先にどれかを削除してください。</translation>
    </message>
    <message>
        <source>animation %1</source>
        <translation>アニメ%1</translation>
    </message>
    <message>
        <source>An animation has up to %1 frames.</source>
        <translation>1つのアニメーションは%1フレームまでです。</translation>
    </message>
    <message>
        <source>Add Frames</source>
        <translation>フレームの追加</translation>
    </message>
    <message>
        <source>The sheet has no free place of this size.</source>
        <translation>シートにこのサイズの空きがありません。</translation>
    </message>
    <message>
        <source>Move Frame</source>
        <translation>フレームの移動</translation>
    </message>
</context>
<context>
    <name>sprite::FrameList</name>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Pick a sprite and press N to add it as a frame.</source>
        <translation>スプライトを選んでNを押すと、フレームとして追加できます。</translation>
    </message>
</context>
<context>
    <name>sprite::LabelPage</name>
    <message>
        <source>Label from PNG…</source>
        <translation>ラベル（PNG）…</translation>
    </message>
    <message>
        <source>Import the Label</source>
        <translation>ラベルの取り込み</translation>
    </message>
    <message>
        <source>Label as PNG…</source>
        <translation>ラベル（PNG）…</translation>
    </message>
    <message>
        <source>Export the Label</source>
        <translation>ラベルの書き出し</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出し…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>取り込み…</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>The label is the picture on the cartridge. Paint one, capture one while the game runs, or drop a PNG here.</source>
        <translation>ラベルはカートリッジに貼られる絵です。描くか、ゲームの実行中にキャプチャするか、ここにPNGをドロップします。</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>何も取り込まれませんでした。</translation>
    </message>
    <message>
        <source>All 32, the hidden ones too</source>
        <translation>隠し色を含む全32色</translation>
    </message>
    <message>
        <source>PICO-8&apos;s 16</source>
        <translation>PICO-8の16色</translation>
    </message>
    <message>
        <source>Import Label</source>
        <translation>ラベルの取り込み</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>何も貼り付けられませんでした。</translation>
    </message>
    <message>
        <source>The clipboard holds neither a picture nor [gfx] text.</source>
        <translation>クリップボードに画像も[gfx]テキストもありません。</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>色%1</translation>
    </message>
</context>
<context>
    <name>sprite::PictureFiles</name>
    <message>
        <source>Pictures (*.png *.PNG *.aseprite *.ase)</source>
        <translation>画像 (*.png *.PNG *.aseprite *.ase)</translation>
    </message>
</context>
<context>
    <name>sprite::PictureImportDialog</name>
    <message>
        <source>Drag to place the picture. With Shift it moves by pixels.</source>
        <translation>ドラッグして画像を配置します。Shiftを押すとピクセル単位で動きます。</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>元の画像</translation>
    </message>
    <message>
        <source>After importing</source>
        <translation>取り込み後</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>左端</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>上端</translation>
    </message>
    <message>
        <source>Shrink by</source>
        <translation>縮小率</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Dithering</source>
        <translation>ディザリング</translation>
    </message>
    <message>
        <source>&amp;Keep what is under transparent pixels</source>
        <translation>透明なピクセルの下にある絵を残す</translation>
    </message>
    <message>
        <source>&amp;Follow the file: import it again whenever it is saved</source>
        <translation>ファイルを監視し、保存されるたびに取り込み直す</translation>
    </message>
    <message>
        <source>1 : </source>
        <translation>1 : </translation>
    </message>
    <message>
        <source>x </source>
        <translation>x </translation>
    </message>
    <message>
        <source>y </source>
        <translation>y </translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Ordered pattern</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Diffused</source>
        <translation>誤差拡散</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>取り込み</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>&amp;Shrink</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>&amp;Dithering</source>
        <translation>ディザリング</translation>
    </message>
    <message>
        <source>Keep as a &amp;Picture…</source>
        <translation>ピクチャにする…</translation>
    </message>
    <message>
        <source>Leave the sprites alone, and pack it into the cart as an asset</source>
        <translation>スプライトには触れず、アセットとしてカートにパックします</translation>
    </message>
    <message>
        <source>Cut into &amp;Tiles…</source>
        <translation>タイルに分割…</translation>
    </message>
    <message>
        <source>Make sprites and a part of the map of it</source>
        <translation>スプライトとマップの一部にします</translation>
    </message>
    <message>
        <source>Instead</source>
        <translation>代わりに</translation>
    </message>
    <message>
        <source>PICO-8&apos;s 16</source>
        <translation>PICO-8 の 16 色</translation>
    </message>
    <message>
        <source>The palette being previewed</source>
        <translation>プレビュー中のパレット</translation>
    </message>
    <message>
        <source>%1 × %2 pixels.</source>
        <translation>%1 × %2ピクセル。</translation>
    </message>
    <message>
        <source>Pixels that get the nearest colour: %1.</source>
        <translation>最も近い色に置き換わるピクセル: %1個。</translation>
    </message>
    <message>
        <source>All colours match.</source>
        <translation>すべての色が一致しています。</translation>
    </message>
    <message>
        <source>Only %1 × %2 fit; the rest is cut off.</source>
        <translation>収まるのは%1 × %2だけで、残りは切り捨てられます。</translation>
    </message>
    <message>
        <source>It covers nothing. Drag it to where you want it.</source>
        <translation>上書きされるものはありません。好きな位置へドラッグしてください。</translation>
    </message>
</context>
<context>
    <name>sprite::PixelPage</name>
    <message>
        <source>Brush size</source>
        <translation>ブラシサイズ</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Pixel-Perfect Pencil</source>
        <translation>ピクセルパーフェクト鉛筆</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>左右対称に描画</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>上下対称に描画</translation>
    </message>
    <message>
        <source>Outline in the Current Colour</source>
        <translation>現在の色で縁取る</translation>
    </message>
    <message>
        <source>Outline with Corners</source>
        <translation>角も含めて縁取る</translation>
    </message>
    <message>
        <source>The brush is now these pixels. Hold Ctrl to leave out the transparent ones; Esc goes back to one colour.</source>
        <translation>これらのピクセルがブラシになりました。Ctrlを押している間は透明部分を除きます。Escで単色に戻ります。</translation>
    </message>
    <message>
        <source>Previous Colour</source>
        <translation>前の色</translation>
    </message>
    <message>
        <source>Next Colour</source>
        <translation>次の色</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>ブラシを小さく</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>ブラシを大きく</translation>
    </message>
    <message>
        <source>Brush size  ([ and ])</source>
        <translation>ブラシサイズ  ([ と ])</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>ベタ</translation>
    </message>
    <message>
        <source>75%</source>
        <translation>75%</translation>
    </message>
    <message>
        <source>50%</source>
        <translation>50%</translation>
    </message>
    <message>
        <source>25%</source>
        <translation>25%</translation>
    </message>
    <message>
        <source>12%</source>
        <translation>12%</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>横縞</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>縦縞</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>斜線</translation>
    </message>
    <message>
        <source>Dither pattern</source>
        <translation>ディザパターン</translation>
    </message>
    <message>
        <source>Dither pattern  (Shift+D)</source>
        <translation>ディザパターン  (Shift+D)</translation>
    </message>
    <message>
        <source>Next Dither Pattern</source>
        <translation>次のディザパターン</translation>
    </message>
    <message>
        <source>An outline needs a colour in hand, and a figure with transparent pixels around it.</source>
        <translation>縁取りには、選択中の色と、周りが透明な絵が必要です。</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>縁取り</translation>
    </message>
</context>
<context>
    <name>sprite::Rearrange</name>
    <message>
        <source>Move Sprites</source>
        <translation>スプライトの移動</translation>
    </message>
    <message>
        <source>Does this cart keep map or sprites in the memory that they share?</source>
        <translation>このカートは、共有メモリをマップとスプライトのどちらに使っていますか？</translation>
    </message>
    <message>
        <source>Map rows 32–63 are the same bytes as sprites 128–255. If they are map, they need repairing too; if they are sprites, that would spoil them.</source>
        <translation>マップの32～63行は、スプライト128～255と同じメモリ領域です。マップならここも修正が必要ですが、スプライトなら修正すると絵が壊れます。</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>&amp;Sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Only these rows look like map: %1.</source>
        <translation>マップと思われるのは次の行だけです: %1。</translation>
    </message>
    <message>
        <source>&amp;Only Those Rows</source>
        <translation>その行だけ</translation>
    </message>
    <message>
        <source>The sprites were not moved.</source>
        <translation>スプライトは移動されませんでした。</translation>
    </message>
    <message>
        <source>A sprite that the map uses would become sprite 0, which the map never draws.</source>
        <translation>マップで使われているスプライトが、マップには描画されないスプライト0になってしまいます。</translation>
    </message>
    <message>
        <source>Moved the sprites and repaired the map.</source>
        <translation>スプライトを移動し、マップを修正しました。</translation>
    </message>
    <message>
        <source>Moved the sprites, and repaired the map and the levels.</source>
        <translation>スプライトを移動し、マップとレベルを修正しました。</translation>
    </message>
    <message>
        <source>Numbers changed in the code: %1.</source>
        <translation>コード内で変更した数値: %1個。</translation>
    </message>
    <message>
        <source>Places in the code that may still use the old numbers: %1.</source>
        <translation>古い番号をまだ使っている可能性があるコード: %1か所。</translation>
    </message>
</context>
<context>
    <name>sprite::RenumberingTexts</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1、%2行目: %3</translation>
    </message>
    <message>
        <source>Move Sprites</source>
        <translation>スプライトの移動</translation>
    </message>
    <message>
        <source>The code may use these sprites. Move them anyway?</source>
        <translation>コードがこれらのスプライトを使っている可能性があります。それでも移動しますか？</translation>
    </message>
    <message>
        <source>The code uses these sprites. Change its numbers too?</source>
        <translation>コードがこれらのスプライトを使っています。コードの番号も変更しますか？</translation>
    </message>
    <message>
        <source>These lines would become:</source>
        <translation>次の行はこのように変わります:</translation>
    </message>
    <message>
        <source>These would keep the old numbers, for you to check:</source>
        <translation>次の行は古い番号のままです。確認してください:</translation>
    </message>
    <message>
        <source>&amp;Move the Sprites</source>
        <translation>スプライトを移動</translation>
    </message>
    <message>
        <source>&amp;Change the Code</source>
        <translation>コードを変更</translation>
    </message>
    <message>
        <source>&amp;Leave the Code</source>
        <translation>コードはそのまま</translation>
    </message>
</context>
<context>
    <name>sprite::SheetFiles</name>
    <message>
        <source>the clipboard</source>
        <translation>クリップボード</translation>
    </message>
    <message>
        <source>Import Sprites</source>
        <translation>スプライトの取り込み</translation>
    </message>
    <message>
        <source>Sprites from PNG or Aseprite…</source>
        <translation>PNG や Aseprite からスプライト…</translation>
    </message>
    <message>
        <source>Import a PNG or an Aseprite file  (%1). You can also drop or paste one.</source>
        <translation>PNG や Aseprite ファイルを取り込む  (%1)。ドロップや貼り付けもできます。</translation>
    </message>
    <message>
        <source>Stop Following the File</source>
        <translation>ファイルの監視をやめる</translation>
    </message>
    <message>
        <source>Stop Following</source>
        <translation>監視の停止</translation>
    </message>
    <message>
        <source>Sprite Sheet as PNG…</source>
        <translation>スプライトシート（PNG）…</translation>
    </message>
    <message>
        <source>Export the Sheet as PNG</source>
        <translation>シートをPNGで書き出し</translation>
    </message>
    <message>
        <source>Selected Pixels or Open Sprites as PNG…</source>
        <translation>選択範囲または開いているスプライト（PNG）…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>何も取り込まれませんでした。</translation>
    </message>
    <message>
        <source>No file is being followed. Import one to start.</source>
        <translation>監視中のファイルはありません。取り込むと始まります。</translation>
    </message>
    <message>
        <source>Following %1. Click to stop.</source>
        <translation>%1を監視中です。クリックで停止します。</translation>
    </message>
    <message>
        <source>Export Sprites</source>
        <translation>スプライトの書き出し</translation>
    </message>
    <message>
        <source>It covers sprites that are in use: %1.</source>
        <translation>使用中のスプライトを上書きします: %1。</translation>
    </message>
    <message>
        <source>It covers drawn sprites of which no use was found: %1.</source>
        <translation>使用箇所が見つからない描画済みスプライトを上書きします: %1。</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>何も貼り付けられませんでした。</translation>
    </message>
    <message>
        <source>The clipboard holds neither a picture nor [gfx] text.</source>
        <translation>クリップボードに画像も[gfx]テキストもありません。</translation>
    </message>
</context>
<context>
    <name>sprite::SpritePage</name>
    <message>
        <source>Whole Sheet</source>
        <translation>シート全体</translation>
    </message>
    <message>
        <source>Tiled Preview</source>
        <translation>タイル状プレビュー</translation>
    </message>
    <message>
        <source>Move Sprites by Dragging</source>
        <translation>ドラッグでスプライトを移動</translation>
    </message>
    <message>
        <source>Mark Unused and Duplicate Sprites</source>
        <translation>未使用・重複スプライトをマーク</translation>
    </message>
    <message>
        <source>Name Flags…</source>
        <translation>フラグ名の設定…</translation>
    </message>
    <message>
        <source>Toggle Flag %1</source>
        <translation>フラグ%1の切り替え</translation>
    </message>
    <message>
        <source>Preview palette</source>
        <translation>プレビューパレット</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Hidden 16</source>
        <translation>隠し16色</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Running game&apos;s</source>
        <translation>実行中のゲーム</translation>
    </message>
    <message>
        <source>The palette to preview with. The cart&apos;s pixels stay as they are.</source>
        <translation>プレビューに使うパレットです。カートのピクセルは変わりません。</translation>
    </message>
    <message>
        <source>Canvas size</source>
        <translation>キャンバスサイズ</translation>
    </message>
    <message>
        <source>How much a click on the sheet opens. A drag opens any block.</source>
        <translation>シートをクリックしたときに開く範囲です。ドラッグすると任意の範囲を開けます。</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>Name Sprite</source>
        <translation>スプライトの命名</translation>
    </message>
    <message>
        <source>Name the Sprite, for the Code…</source>
        <translation>コード用にスプライトに名前を付ける…</translation>
    </message>
    <message>
        <source>Put the Sprite in the Code</source>
        <translation>スプライトをコードに入れる</translation>
    </message>
    <message>
        <source>Transparent Colour and Backdrop…</source>
        <translation>透明色と背景…</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>フラグ</translation>
    </message>
    <message>
        <source>Where it is used</source>
        <translation>使用箇所</translation>
    </message>
    <message>
        <source>Sprite %1</source>
        <translation>スプライト%1</translation>
    </message>
    <message>
        <source>Sprite %1, %2 × %3</source>
        <translation>スプライト%1、%2 × %3</translation>
    </message>
    <message>
        <source>Clear Flag</source>
        <translation>フラグの解除</translation>
    </message>
    <message>
        <source>Set Flag</source>
        <translation>フラグの設定</translation>
    </message>
    <message>
        <source>sprite %1  ·  colour %2</source>
        <translation>スプライト%1  ·  色%2</translation>
    </message>
    <message>
        <source>Also map rows %1–%2</source>
        <translation>マップの%1～%2行と共有</translation>
    </message>
</context>
<context>
    <name>sprite::Swatches</name>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>ランプ</translation>
    </message>
    <message>
        <source>The colours that shading goes through. Shift+click colours to make your own.</source>
        <translation>シェードがたどる色の並びです。色をShift+クリックすると独自のランプを作れます。</translation>
    </message>
    <message>
        <source>Shade all colours</source>
        <translation>すべての色をシェード</translation>
    </message>
    <message>
        <source>Greys</source>
        <translation>グレー</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>炎</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>葉</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Skin and wood</source>
        <translation>肌と木</translation>
    </message>
    <message>
        <source>Your own: Shift+click colours</source>
        <translation>独自: 色をShift+クリック</translation>
    </message>
    <message>
        <source>Colour %1, shown as %2</source>
        <translation>色%1（%2として表示）</translation>
    </message>
    <message>
        <source>%1  (1 and 2 step)
Right-click to preview it as another colour.</source>
        <translation>%1  (1と2で切り替え)
右クリックすると、別の色でプレビューできます。</translation>
    </message>
    <message>
        <source>%1  (1 and 2 step)</source>
        <translation>%1  (1と2で移動)</translation>
    </message>
    <message>
        <source>Preview colour %1 as</source>
        <translation>色%1のプレビュー色</translation>
    </message>
    <message>
        <source>Transparent colour</source>
        <translation>透明色</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>No Backdrop</source>
        <translation>背景なし</translation>
    </message>
    <message>
        <source>Chequers</source>
        <translation>市松模様</translation>
    </message>
    <message>
        <source>In the game: %1</source>
        <translation>ゲームでは: %1</translation>
    </message>
    <message>
        <source>As in the game, until it calls palt().</source>
        <translation>palt()を呼ぶまでのゲームと同じです。</translation>
    </message>
</context>
<context>
    <name>sprite::UsesPanel</name>
    <message>
        <source>Uses</source>
        <translation>使用箇所</translation>
    </message>
    <message>
        <source>No use found in the map or the code</source>
        <translation>マップにもコードにも使用箇所なし</translation>
    </message>
    <message>
        <source>Map: 1 cell</source>
        <translation>マップ: 1セル</translation>
    </message>
    <message>
        <source>Map: %1 cells</source>
        <translation>マップ: %1セル</translation>
    </message>
    <message>
        <source>Click to outline them on the map</source>
        <translation>クリックするとマップ上に枠で示します</translation>
    </message>
    <message>
        <source>Entity: %1</source>
        <translation>エンティティ: %1</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>レベル: %1</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>テーブル: %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1、%2行目</translation>
    </message>
    <message>
        <source>
Traced through variables, so it is not certain to use this sprite.</source>
        <translation>
変数をたどった結果なので、このスプライトを使うとは限りません。</translation>
    </message>
    <message>
        <source>Maybe %1</source>
        <translation>推定: %1</translation>
    </message>
    <message>
        <source>Same pixels as sprite %1</source>
        <translation>スプライト%1と同じ絵</translation>
    </message>
    <message>
        <source>Click to open it</source>
        <translation>クリックで開く</translation>
    </message>
    <message>
        <source>No use found, but some calls work out their sprite as the game runs</source>
        <translation>使用箇所は見つかりませんが、実行時にスプライトを決める呼び出しがあります</translation>
    </message>
    <message>
        <source>A red stroke marks a sprite with no use found, and = one that repeats an earlier one.
Drawing calls whose sprites could not all be traced: %1</source>
        <translation>赤い線は使用箇所が見つからないスプライト、=は前にあるものと重複するスプライトを示します。
スプライトをすべて追跡できなかった描画呼び出し: %1</translation>
    </message>
    <message>
        <source>Sheet: %1 unused, %2 duplicated</source>
        <translation>シート: 未使用%1、重複%2</translation>
    </message>
    <message>
        <source>Calls that may draw any sprite: %1</source>
        <translation>描くスプライトが不明な呼び出し: %1</translation>
    </message>
</context>
<context>
    <name>studio::ArtEditor</name>
    <message>
        <source>Sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>World</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>フォント</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>アセット</translation>
    </message>
    <message>
        <source>Art editors</source>
        <translation>アートエディター</translation>
    </message>
    <message>
        <source>Alt+Left, Alt+Right</source>
        <translation>Alt+←、Alt+→</translation>
    </message>
    <message>
        <source>Next Art Editor</source>
        <translation>次のアートエディター</translation>
    </message>
    <message>
        <source>Previous Art Editor</source>
        <translation>前のアートエディター</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>&amp;Order of Levels</source>
        <translation>レベルの順序</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>&amp;Entities</source>
        <translation>エンティティ</translation>
    </message>
    <message>
        <source>The game has no font at 0x5600.</source>
        <translation>ゲームの0x5600にフォントがありません。</translation>
    </message>
    <message>
        <source>Take Font</source>
        <translation>フォントの取り込み</translation>
    </message>
    <message>
        <source>Took the game&apos;s font. Remove any other code that loads it, or that will win.</source>
        <translation>ゲームのフォントを取り込みました。フォントを読み込むほかのコードがあれば削除してください。残すとそちらが優先されます。</translation>
    </message>
    <message>
        <source>%1. See Art › Assets.</source>
        <translation>%1。アート › アセットを見てください。</translation>
    </message>
    <message>
        <source>%1. See Art › World.</source>
        <translation>%1。アート › ワールドを見てください。</translation>
    </message>
</context>
<context>
    <name>studio::BuildStep</name>
    <message>
        <source>This project asks to run a command before each run and export:</source>
        <translation>このプロジェクトは、実行とエクスポートの前に次のコマンドを実行しようとしています:</translation>
    </message>
    <message>
        <source>%1

It runs in %2, after your edits are saved, and can do anything that you can on this computer. Allow it only if you trust whoever wrote the project.</source>
        <translation>%1

編集を保存したあと%2で実行され、このコンピューターであなたにできることは何でもできます。プロジェクトの作者を信頼できる場合だけ許可してください。</translation>
    </message>
    <message>
        <source>Go On &amp;Without It</source>
        <translation>実行せずに続行</translation>
    </message>
    <message>
        <source>&amp;Allow This Command</source>
        <translation>このコマンドを許可</translation>
    </message>
    <message>
        <source>Building: %1</source>
        <translation>ビルド中: %1</translation>
    </message>
    <message>
        <source>Building… Stop ends it.</source>
        <translation>ビルド中… 「停止」で中断します。</translation>
    </message>
    <message>
        <source>Built in %1 s</source>
        <translation>%1秒でビルドしました</translation>
    </message>
    <message>
        <source>The build failed with status %1, so nothing more was done.</source>
        <translation>ビルドが終了コード%1で失敗したため、中止しました。</translation>
    </message>
    <message>
        <source>The build did not finish: %1</source>
        <translation>ビルドが完了しませんでした: %1</translation>
    </message>
    <message>
        <source>The build wrote %1 anew, without your edits. Undo brings them back, to be made in the file that it is built from.</source>
        <translation>ビルドが%1を書き直したため、編集が失われました。元に戻すで復元できます。生成元のファイルで編集してください。</translation>
    </message>
</context>
<context>
    <name>studio::CartSwitch</name>
    <message>
        <source>The cart in front</source>
        <translation>表示中のカート</translation>
    </message>
    <message>
        <source>The cart that the editors show. %1 goes to the next.</source>
        <translation>エディターに表示中のカートです。%1で次のカートへ移ります。</translation>
    </message>
</context>
<context>
    <name>studio::CheckController</name>
    <message>
        <source>Error at %1: %2</source>
        <translation>%1でエラー: %2</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>A frame is too slow at %1</source>
        <translation>%1のフレームが遅すぎます</translation>
    </message>
    <message>
        <source>It hangs before %1</source>
        <translation>%1より前に固まります</translation>
    </message>
    <message>
        <source>Plays differently by %1</source>
        <translation>%1までに動きが変わります</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Play for a while, and keep that as a check. After each edit it says whether the game still gets through it.</source>
        <translation>しばらく遊んでチェックとして保存すると、編集のたびに最後まで進めるかを知らせます。</translation>
    </message>
    <message>
        <source>Keep This Play as a Check…</source>
        <translation>このプレイをチェックとして保存…</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>The recordings that are kept as checks. Click to see them.</source>
        <translation>チェックとして保存したプレイ記録です。クリックで表示します。</translation>
    </message>
    <message>
        <source>check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>The game was changed during this play, so its recording may lead somewhere else.</source>
        <translation>このプレイ中にゲームが変更されたため、記録が別の結果になる場合があります。</translation>
    </message>
    <message>
        <source>Save the cart first: its checks are kept beside it.</source>
        <translation>先にカートを保存してください。チェックはカートの隣に保存されます。</translation>
    </message>
    <message>
        <source>A check may last an hour at most.</source>
        <translation>チェックの長さは最大1時間です。</translation>
    </message>
    <message>
        <source>Saved the check %1</source>
        <translation>チェック %1 を保存しました</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>再生中…</translation>
    </message>
    <message>
        <source>Double-click to play it in the game</source>
        <translation>ダブルクリックでゲームで再生</translation>
    </message>
    <message>
        <source>Checks…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>Checks pass</source>
        <translation>チェック合格</translation>
    </message>
    <message>
        <source>Checks failing: %1 of %2</source>
        <translation>チェック不合格: %2件中%1件</translation>
    </message>
    <message>
        <source>Delete the check %1?</source>
        <translation>チェック %1 を削除しますか？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>&amp;Play It in the Game</source>
        <translation>ゲームで再生</translation>
    </message>
    <message>
        <source>&amp;Accept the New Pictures</source>
        <translation>新しい画面を正解にする</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>削除…</translation>
    </message>
</context>
<context>
    <name>studio::CrashRecovery</name>
    <message>
        <source>Unsaved edits would not survive a crash. %1</source>
        <translation>クラッシュすると、未保存の編集は失われます。%1</translation>
    </message>
    <message>
        <source>Unsaved edits could not be read. %1</source>
        <translation>未保存の編集を読み取れませんでした。%1</translation>
    </message>
    <message>
        <source>Cartwright ended with an untitled cart unsaved.</source>
        <translation>無題のカートが未保存のまま、Cartwrightが終了しました。</translation>
    </message>
    <message>
        <source>Cartwright ended with edits to %1 unsaved.</source>
        <translation>%1の編集が未保存のまま、Cartwrightが終了しました。</translation>
    </message>
    <message>
        <source>They were kept as of %1.</source>
        <translation>%1時点の内容が残っています。</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Recover Edits</source>
        <translation>編集の復元</translation>
    </message>
</context>
<context>
    <name>studio::DebuggerFeature</name>
    <message>
        <source>Debugger</source>
        <translation>デバッガー</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>続行</translation>
    </message>
    <message>
        <source>Step &amp;Over</source>
        <translation>ステップオーバー</translation>
    </message>
    <message>
        <source>Step &amp;In</source>
        <translation>ステップイン</translation>
    </message>
    <message>
        <source>Step O&amp;ut</source>
        <translation>ステップアウト</translation>
    </message>
    <message>
        <source>&amp;Run to Cursor</source>
        <translation>カーソル位置まで実行</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>ブレークポイントの切り替え</translation>
    </message>
    <message>
        <source>Break Only I&amp;f…</source>
        <translation>条件付きで停止…</translation>
    </message>
    <message>
        <source>&amp;Log Here…</source>
        <translation>ここでログ出力…</translation>
    </message>
    <message>
        <source>Remove &amp;All Breakpoints</source>
        <translation>すべてのブレークポイントを削除</translation>
    </message>
    <message>
        <source>Stop on &amp;Errors in Coroutines</source>
        <translation>コルーチン内のエラーで停止</translation>
    </message>
    <message>
        <source>Stop on Overflow</source>
        <translation>オーバーフローで停止</translation>
    </message>
    <message>
        <source>Numbers in &amp;Hex</source>
        <translation>16進数で表示</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>16進</translation>
    </message>
    <message>
        <source>Show numbers in hex</source>
        <translation>数値を16進数で表示します</translation>
    </message>
    <message>
        <source>&amp;Type at the Prompt</source>
        <translation>プロンプトに入力</translation>
    </message>
    <message>
        <source>Only if %1</source>
        <translation>条件: %1</translation>
    </message>
    <message>
        <source>Logs %1</source>
        <translation>ログ: %1</translation>
    </message>
    <message>
        <source>Expressions to log at line %1 without stopping, such as &quot;hp&quot;,hero.hp:</source>
        <translation>%1行目で停止せずにログ出力する式（例: &quot;hp&quot;,hero.hp）:</translation>
    </message>
    <message>
        <source>Stop at line %1 only if this is true, such as hero.hp&lt;=0:</source>
        <translation>%1行目で停止する条件（例: hero.hp&lt;=0）:</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>ブレークポイント</translation>
    </message>
    <message>
        <source>Remove &amp;Breakpoint</source>
        <translation>ブレークポイントを削除</translation>
    </message>
    <message>
        <source>Add &amp;Breakpoint</source>
        <translation>ブレークポイントを追加</translation>
    </message>
    <message>
        <source>&amp;Disable</source>
        <translation>無効化</translation>
    </message>
    <message>
        <source>&amp;Enable</source>
        <translation>有効化</translation>
    </message>
    <message>
        <source>&amp;Run to Here</source>
        <translation>ここまで実行</translation>
    </message>
</context>
<context>
    <name>studio::DiskMerger</name>
    <message>
        <source>%1 is no longer on disk. It is all still here: save to put it back.</source>
        <translation>%1がディスク上からなくなりました。内容はすべてここに残っているので、保存すれば元に戻せます。</translation>
    </message>
    <message>
        <source>%1 is on disk again.</source>
        <translation>%1がディスクに戻りました。</translation>
    </message>
    <message>
        <source>The cart was not reloaded. %1</source>
        <translation>カートは再読み込みされませんでした。%1</translation>
    </message>
    <message>
        <source>Another program changed parts of %1 that you changed too.</source>
        <translation>%1で編集した箇所を、別のプログラムも変更しました。</translation>
    </message>
    <message>
        <source>%1 has changes on disk that are not merged yet. Saving asks about them again.</source>
        <translation>%1には、まだマージされていないディスク上の変更があります。保存時にもう一度確認します。</translation>
    </message>
    <message>
        <source>Reload from Disk</source>
        <translation>ディスクから再読み込み</translation>
    </message>
    <message>
        <source>Merge from Disk</source>
        <translation>ディスクからマージ</translation>
    </message>
    <message>
        <source>Reloaded %1. Undo goes back.</source>
        <translation>%1を再読み込みしました。「元に戻す」で取り消せます。</translation>
    </message>
    <message>
        <source>Merged the changes to %1 with yours. Undo goes back.</source>
        <translation>%1への変更を自分の変更とマージしました。「元に戻す」で取り消せます。</translation>
    </message>
    <message>
        <source>git could not merge these parts of %1.</source>
        <translation>gitは%1のこれらの箇所をマージできませんでした。</translation>
    </message>
    <message>
        <source>Settle Conflicts</source>
        <translation>競合の解決</translation>
    </message>
</context>
<context>
    <name>studio::Example</name>
    <message>
        <source>A whole game to take apart</source>
        <translation>中身をいじって学べる完成したゲーム</translation>
    </message>
    <message>
        <source>Twelve levels, a table of foes, two carts</source>
        <translation>12のレベル、敵のテーブル、2つのカート</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>ジャンプアクション</translation>
    </message>
    <message>
        <source>Running, jumping and solid tiles</source>
        <translation>走る、跳ぶ、タイルの当たり判定</translation>
    </message>
    <message>
        <source>Top-Down</source>
        <translation>見下ろし型</translation>
    </message>
    <message>
        <source>Walls, rooms and things to pick up</source>
        <translation>壁、部屋、拾えるアイテム</translation>
    </message>
    <message>
        <source>Shooter</source>
        <translation>シューティング</translation>
    </message>
    <message>
        <source>Shots, waves and sparks</source>
        <translation>ショット、敵の編隊、火花</translation>
    </message>
    <message>
        <source>Textured Floor</source>
        <translation>テクスチャの床</translation>
    </message>
    <message>
        <source>A map in perspective, with tline</source>
        <translation>tlineで描く遠近感のあるマップ</translation>
    </message>
    <message>
        <source>Two Carts</source>
        <translation>2つのカート</translation>
    </message>
    <message>
        <source>Going between carts, with load</source>
        <translation>loadでカート間を移動</translation>
    </message>
</context>
<context>
    <name>studio::FileController</name>
    <message>
        <source>&amp;New Cart</source>
        <translation>新規カート</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Open a &amp;Folder…</source>
        <translation>フォルダーを開く…</translation>
    </message>
    <message>
        <source>Open a Game&apos;s Folder</source>
        <translation>ゲームのフォルダーを開く</translation>
    </message>
    <message>
        <source>Open from the Clip&amp;board</source>
        <translation>クリップボードから開く</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Sa&amp;ve All</source>
        <translation>すべて保存</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Re&amp;load from Disk</source>
        <translation>ディスクから再読み込み</translation>
    </message>
    <message>
        <source>&amp;Close Cart</source>
        <translation>カートを閉じる</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>履歴…</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Edits…</source>
        <translation>未保存の編集を復元…</translation>
    </message>
    <message>
        <source>There is nothing to recover.</source>
        <translation>復元するものはありません。</translation>
    </message>
    <message>
        <source>Edits that were discarded on purpose are in their cart&apos;s history.</source>
        <translation>意図的に破棄した編集は、そのカートの履歴にあります。</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1への変更を保存しますか？</translation>
    </message>
    <message>
        <source>If you don&apos;t, they are left only in the cart&apos;s history.</source>
        <translation>保存しない場合、変更はカートの履歴にだけ残ります。</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>保存しない</translation>
    </message>
    <message>
        <source>Open Cart</source>
        <translation>カートを開く</translation>
    </message>
    <message>
        <source>PICO-8 carts and code (*.p8 *.png *.rom *.lua);;All files (*)</source>
        <translation>PICO-8のカートとコード (*.p8 *.png *.rom *.lua);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The clipboard could not be opened.</source>
        <translation>クリップボードを開けませんでした。</translation>
    </message>
    <message>
        <source>It holds no [cart] text. In PICO-8, save @clip puts a cart there.</source>
        <translation>[cart]テキストがありません。PICO-8ではsave @clipでカートをクリップボードに入れられます。</translation>
    </message>
    <message>
        <source>This is a new cart with the code of %1, which stays as it is.</source>
        <translation>%1のコードを入れた新しいカートです。元のファイルは変更されません。</translation>
    </message>
    <message>
        <source>%1 has git&apos;s conflict markers in it.</source>
        <translation>%1にはgitの競合マーカーが含まれています。</translation>
    </message>
    <message>
        <source>It can be opened once the conflicts are settled.</source>
        <translation>競合を解決すると開けるようになります。</translation>
    </message>
    <message>
        <source>&amp;Settle Conflicts…</source>
        <translation>競合を解決…</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>%1を開けませんでした。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2。</translation>
    </message>
    <message>
        <source>Where Should the Game&apos;s Folder Go?</source>
        <translation>ゲームのフォルダーの作成先</translation>
    </message>
    <message>
        <source>Reloaded %1. Undo goes back.</source>
        <translation>%1を再読み込みしました。「元に戻す」で取り消せます。</translation>
    </message>
    <message>
        <source>The cart was not reloaded. %1</source>
        <translation>カートは再読み込みされませんでした。%1</translation>
    </message>
</context>
<context>
    <name>studio::FileTools</name>
    <message>
        <source>%1 could not be opened.</source>
        <translation>%1を開けませんでした。</translation>
    </message>
    <message>
        <source>Double-click to open it beside the other carts</source>
        <translation>ダブルクリックでほかのカートと一緒に開きます</translation>
    </message>
    <message>
        <source>Double-click to open its levels</source>
        <translation>ダブルクリックでレベルを開きます</translation>
    </message>
    <message>
        <source>Use a plain name within the project, such as cave.p8 or src/player.lua.</source>
        <translation>cave.p8やsrc/player.luaのような、プロジェクト内の簡単な名前にしてください。</translation>
    </message>
    <message>
        <source>There is a file of that name already.</source>
        <translation>同じ名前のファイルがすでにあります。</translation>
    </message>
    <message>
        <source>It is made in the project&apos;s folder, for the others to load().</source>
        <translation>プロジェクトのフォルダーに作られ、ほかのカートからload()できます。</translation>
    </message>
    <message>
        <source>A new cart&apos;s name ends in .p8.</source>
        <translation>新しいカートの名前は.p8で終わります。</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>%1を作成</translation>
    </message>
    <message>
        <source>Name of the cart</source>
        <translation>カート名</translation>
    </message>
    <message>
        <source>The cart was not made.</source>
        <translation>カートを作成できませんでした。</translation>
    </message>
    <message>
        <source>The cart gets an #include line. The file is written when you save.</source>
        <translation>カートに#include行が入ります。ファイルは保存時に書き込まれます。</translation>
    </message>
    <message>
        <source>Make %1, and include it in %2</source>
        <translation>%1を作成して%2にインクルード</translation>
    </message>
    <message>
        <source>Name of the file</source>
        <translation>ファイル名</translation>
    </message>
    <message>
        <source>%1 may work out this cart&apos;s name from “%2”. You will have to change that yourself.</source>
        <translation>%1は「%2」からこのカートの名前を組み立てているかもしれません。そこは手で直してください。</translation>
    </message>
    <message>
        <source>#include lines and load() follow it. With a folder in the name, it moves there.</source>
        <translation>#include行とload()も追従します。名前にフォルダーを含めると、そこへ移動します。</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>%1に変更</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新しい名前</translation>
    </message>
    <message>
        <source>%1 was not renamed.</source>
        <translation>%1の名前を変更できませんでした。</translation>
    </message>
    <message>
        <source>Renamed %1. Undo takes it back.</source>
        <translation>%1の名前を変更しました。「元に戻す」で取り消せます。</translation>
    </message>
    <message>
        <source>Undo brings it back, and it is kept in %1.</source>
        <translation>「元に戻す」で戻せます。ファイルは%1に保管されます。</translation>
    </message>
    <message>
        <source>It is an asset of %1.</source>
        <translation>%1 のアセットです。</translation>
    </message>
    <message>
        <source>It is named in %1.</source>
        <translation>%1に名前が出てきます。</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>%1を削除しますか?</translation>
    </message>
    <message>
        <source>It is included by %1.</source>
        <translation>%1がインクルードしています。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>%1 was not deleted.</source>
        <translation>%1を削除できませんでした。</translation>
    </message>
</context>
<context>
    <name>studio::GameViews</name>
    <message>
        <source>&amp;Large View</source>
        <translation>大きく表示</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面表示</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
</context>
<context>
    <name>studio::GameWrites</name>
    <message>
        <source>The game wants to write %1.</source>
        <translation>ゲームが%1に書き込もうとしています。</translation>
    </message>
    <message>
        <source>Do you trust the carts in %1?

If so, printh() and cstore() change the carts and text files there, as in PICO-8, and Undo brings back what they replace. If not, what they write is kept aside, where only the running game sees it. Project Settings has this choice too.</source>
        <translation>%1のカートを信頼しますか?

信頼すると、printh()とcstore()はPICO-8と同じようにそこのカートやテキストファイルを書き換え、置き換えられた内容は「元に戻す」で戻せます。信頼しない場合、書き込みは別の場所に保管され、実行中のゲームからしか見えません。プロジェクト設定でも選べます。</translation>
    </message>
    <message>
        <source>&amp;Keep It Aside</source>
        <translation>別の場所に保管</translation>
    </message>
    <message>
        <source>&amp;Trust This Folder</source>
        <translation>このフォルダーを信頼</translation>
    </message>
    <message>
        <source>Click to put what the game wrote into %1.</source>
        <translation>クリックすると、ゲームが書いた内容を%1に反映します。</translation>
    </message>
    <message>
        <source>Write by the Game</source>
        <translation>ゲームによる書き込み</translation>
    </message>
    <message>
        <source>The game wrote %1</source>
        <translation>ゲームが%1に書き込みました</translation>
    </message>
    <message>
        <source>%1 is unchanged. What the game wrote is kept aside, in %2</source>
        <translation>%1は変更されていません。ゲームの書き込みは%2に保管されています</translation>
    </message>
    <message>
        <source>%1: the game runs with data that cstore() wrote aside, which the editors and PICO-8 do not see. Click to take it in.</source>
        <translation>%1: ゲームはcstore()が別の場所に書いたデータで動いていて、エディターとPICO-8からは見えません。クリックで取り込みます。</translation>
    </message>
    <message>
        <source>There is no stored data.</source>
        <translation>保管データはありません。</translation>
    </message>
    <message>
        <source>The carts hold all that the game runs with.</source>
        <translation>ゲームが使うデータはすべてカートに入っています。</translation>
    </message>
    <message>
        <source>Take what cstore() wrote into %1?</source>
        <translation>cstore()が書いた内容を%1に取り込みますか?</translation>
    </message>
    <message>
        <source>It is written to their files, where the editors, git and PICO-8 see it. Undo takes it out again.</source>
        <translation>ファイルに書き込まれ、エディター、git、PICO-8から見えるようになります。「元に戻す」で取り消せます。</translation>
    </message>
    <message>
        <source>&amp;Discard It</source>
        <translation>破棄する</translation>
    </message>
    <message>
        <source>&amp;Take It In</source>
        <translation>取り込む</translation>
    </message>
    <message>
        <source>The stored data was moved to %1</source>
        <translation>保管データを%1に移しました</translation>
    </message>
</context>
<context>
    <name>studio::KeepInCart</name>
    <message>
        <source>This would replace %1 bytes of the cart.</source>
        <translation>カートの%1バイトが置き換わります。</translation>
    </message>
    <message>
        <source>If the game unpacks its data as it starts, it will no longer run.</source>
        <translation>起動時にデータを展開するゲームは、動かなくなります。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>The game has loaded %1.</source>
        <translation>ゲームは%1を読み込んでいます。</translation>
    </message>
    <message>
        <source>Its memory holds that cart&apos;s art and sound, so nothing was copied into %1.</source>
        <translation>メモリにはそのカートの絵とサウンドが入っているため、%1には何もコピーしませんでした。</translation>
    </message>
    <message>
        <source>Copied from the game into the cart. Undo takes it back.</source>
        <translation>ゲームからカートにコピーしました。「元に戻す」で取り消せます。</translation>
    </message>
    <message>
        <source>The game has not changed that part of the cart.</source>
        <translation>ゲームはカートのその部分を変更していません。</translation>
    </message>
    <message>
        <source>&amp;Keep in Cart</source>
        <translation>カートに反映</translation>
    </message>
    <message>
        <source>Keep the Game&apos;s Sprites</source>
        <translation>ゲームのスプライトを反映</translation>
    </message>
    <message>
        <source>Keep the Game&apos;s Map</source>
        <translation>ゲームのマップを反映</translation>
    </message>
    <message>
        <source>Keep the Game&apos;s Sound</source>
        <translation>ゲームのサウンドを反映</translation>
    </message>
</context>
<context>
    <name>studio::KeyMap</name>
    <message>
        <source>%1 · on</source>
        <translation>%1 · オン</translation>
    </message>
    <message>
        <source>Type the name of a command</source>
        <translation>コマンド名を入力</translation>
    </message>
    <message>
        <source>No command has that name.</source>
        <translation>その名前のコマンドはありません。</translation>
    </message>
    <message>
        <source>Next Workspace</source>
        <translation>次のワークスペース</translation>
    </message>
    <message>
        <source>Previous Workspace</source>
        <translation>前のワークスペース</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>コマンドパレット…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>キーボードショートカット…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>ウィンドウ</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>ワークスペース</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>アート</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>Debugger</source>
        <translation>デバッガー</translation>
    </message>
    <message>
        <source>Profiler</source>
        <translation>プロファイラー</translation>
    </message>
    <message>
        <source>Token meter</source>
        <translation>トークンメーター</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出し</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>フォント</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>アセット</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>ピクチャ</translation>
    </message>
    <message>
        <source>World</source>
        <translation>ワールド</translation>
    </message>
</context>
<context>
    <name>studio::KeysDialog</name>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>No command has that name or key.</source>
        <translation>その名前やキーのコマンドはありません。</translation>
    </message>
    <message>
        <source>&amp;Assign</source>
        <translation>割り当て</translation>
    </message>
    <message>
        <source>Use this key in place of the command&apos;s others</source>
        <translation>コマンドの現在のキーを、このキーに置き換えます</translation>
    </message>
    <message>
        <source>A&amp;dd</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Use this key as well as the command&apos;s others</source>
        <translation>コマンドの現在のキーに、このキーを追加します</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>解除</translation>
    </message>
    <message>
        <source>Leave the command without a key</source>
        <translation>コマンドのキー割り当てをなくします</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Give the command the keys of the preset</source>
        <translation>コマンドのキーをプリセットに戻します</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>すべてリセット</translation>
    </message>
    <message>
        <source>Give every command the keys of the preset</source>
        <translation>すべてのコマンドのキーをプリセットに戻します</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The changes are already in effect  (Esc)</source>
        <translation>変更はすでに反映されています  (Esc)</translation>
    </message>
    <message>
        <source>Search by command or key</source>
        <translation>コマンドまたはキーで検索</translation>
    </message>
    <message>
        <source>Preset:</source>
        <translation>プリセット:</translation>
    </message>
    <message>
        <source>&amp;Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>The keys of desktop editors</source>
        <translation>一般的なデスクトップのエディターと同じキー</translation>
    </message>
    <message>
        <source>&amp;PICO-8</source>
        <translation>&amp;PICO-8</translation>
    </message>
    <message>
        <source>The keys of PICO-8&apos;s editors. Shift and a letter type a glyph.</source>
        <translation>PICO-8のエディターと同じキーです。Shift+英字でグリフを入力します。</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新しいキー</translation>
    </message>
    <message>
        <source>%1 · changed</source>
        <translation>%1 · 変更済み</translation>
    </message>
    <message>
        <source>This takes the key from %1.</source>
        <translation>このキーは%1から外されます。</translation>
    </message>
    <message>
        <source>This key is free.</source>
        <translation>このキーは未使用です。</translation>
    </message>
    <message>
        <source>Click a command, then press its new key.</source>
        <translation>コマンドをクリックしてから、新しいキーを押してください。</translation>
    </message>
</context>
<context>
    <name>studio::LineValuesFeature</name>
    <message>
        <source>Show &amp;Values Beside the Code</source>
        <translation>コードの横に値を表示</translation>
    </message>
</context>
<context>
    <name>studio::LiveController</name>
    <message>
        <source>Restart and Repla&amp;y to Here</source>
        <translation>再起動してここまでリプレイ</translation>
    </message>
    <message>
        <source>Replay from the Edited &amp;Function&apos;s Last Call</source>
        <translation>編集した関数の最後の呼び出しからリプレイ</translation>
    </message>
    <message>
        <source>Replay by &amp;Itself When an Edit Needs It</source>
        <translation>編集に必要なときは自動でリプレイ</translation>
    </message>
    <message>
        <source>Li&amp;ve Reload</source>
        <translation>ライブリロード</translation>
    </message>
    <message>
        <source>Reload as I &amp;Type</source>
        <translation>入力中にリロード</translation>
    </message>
    <message>
        <source>Reload When I &amp;Save</source>
        <translation>保存時にリロード</translation>
    </message>
    <message>
        <source>&amp;Never Reload</source>
        <translation>リロードしない</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>ライブ</translation>
    </message>
    <message>
        <source>Live on save</source>
        <translation>保存時ライブ</translation>
    </message>
    <message>
        <source>Not live</source>
        <translation>ライブオフ</translation>
    </message>
    <message>
        <source>When edits reach the running game</source>
        <translation>実行中のゲームに編集を反映するタイミング</translation>
    </message>
    <message>
        <source>%1 %2 restarts the game and replays it to here.</source>
        <translation>%1 %2でゲームを再起動し、ここまでリプレイします。</translation>
    </message>
</context>
<context>
    <name>studio::LiveStatus</name>
    <message>
        <source>the main loop</source>
        <translation>メインループ</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1行目: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>ほか%n件</numerusform>
        </translation>
    </message>
    <message>
        <source>sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>flags</source>
        <translation>フラグ</translation>
    </message>
    <message>
        <source>sounds</source>
        <translation>SFX</translation>
    </message>
    <message>
        <source>music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>the pause menu</source>
        <translation>ポーズメニュー</translation>
    </message>
    <message>
        <source>pictures</source>
        <translation>ピクチャ</translation>
    </message>
    <message>
        <source>the level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>リロードしました: %1</translation>
    </message>
    <message>
        <source>%1 last ran %2 s ago, before the edit.</source>
        <translation>%1の最後の実行は%2秒前で、編集より前です。</translation>
    </message>
    <message>
        <source>Play has removed or replaced %1, so that does not change.</source>
        <translation>%1はプレイ中に削除または置換されたため、変わりません。</translation>
    </message>
    <message>
        <source>Not reloaded. %1</source>
        <translation>リロードされませんでした。%1</translation>
    </message>
    <message>
        <source>%1 gets the edit when it is next loaded.</source>
        <translation>%1には次の読み込み時に編集が反映されます。</translation>
    </message>
    <message>
        <source>Replaying with the edit in the background…</source>
        <translation>バックグラウンドで編集込みでリプレイ中…</translation>
    </message>
    <message>
        <source>A replay does not get this far, so the game goes on as it was.</source>
        <translation>リプレイがここまで到達しないため、ゲームはそのまま続きます。</translation>
    </message>
    <message>
        <source>Replayed with the edit</source>
        <translation>編集込みでリプレイしました</translation>
    </message>
    <message>
        <source>The cart has ended, so its picture is from before the edit.</source>
        <translation>カートは終了しているため、画面は編集前のものです。</translation>
    </message>
    <message>
        <source>No cart includes that file, so the game is as it was.</source>
        <translation>そのファイルをインクルードするカートがないため、ゲームは変わりません。</translation>
    </message>
    <message>
        <source>The game is up to date</source>
        <translation>ゲームは最新の状態です</translation>
    </message>
</context>
<context>
    <name>studio::LogPoints</name>
    <message>
        <source>That moment is no longer in the timeline.</source>
        <translation>その時点はもうタイムラインにありません。</translation>
    </message>
    <message>
        <source>Logging the past: %1%</source>
        <translation>過去のログを作成中: %1%</translation>
    </message>
    <message>
        <source>Line %1 would have logged nothing so far.</source>
        <translation>%1行目は、これまで何も記録しなかったはずです。</translation>
    </message>
    <message>
        <source>Line %1 would have logged %2 rows so far. These are the last; a click goes to its moment:</source>
        <translation>%1行目は、これまでに%2件を記録したはずです。以下は最後の分で、クリックでその時点へ移動します:</translation>
    </message>
    <message>
        <source>Line %1 would have logged this so far. A click on a row goes to its moment:</source>
        <translation>%1行目は、これまでに次の内容を記録したはずです。クリックでその時点へ移動します:</translation>
    </message>
    <message>
        <source>In the past, %1</source>
        <translation>過去の時点で、%1</translation>
    </message>
</context>
<context>
    <name>studio::MainWindow</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったカート</translation>
    </message>
    <message>
        <source>Clear the Console</source>
        <translation>コンソールを消去</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>コンソール</translation>
    </message>
    <message>
        <source>Game: %1</source>
        <translation>ゲーム: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直し</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>レイアウトをリセット</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>ライトテーマ</translation>
    </message>
    <message>
        <source>Open an &amp;Example</source>
        <translation>サンプルを開く</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>アート</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>計測</translation>
    </message>
</context>
<context>
    <name>studio::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>コード(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Sprites</source>
        <translation>スプライト(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>マップ(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;World</source>
        <translation>ワールド(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>サウンド(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>デバッグ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>取り込み</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>書き出し</translation>
    </message>
    <message>
        <source>About</source>
        <translation>バージョン情報</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Cartwright %1&lt;/h3&gt;&lt;p&gt;A studio for making PICO-8 games.&lt;/p&gt;&lt;p&gt;Cartwright is independent of Lexaloffle Games, who make PICO-8 and do not endorse it. PICO-8&apos;s font and palette are used under CC0.&lt;/p&gt;&lt;p&gt;Built with Qt, KSyntaxHighlighting, Lua and SDL.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Cartwright %1&lt;/h3&gt;&lt;p&gt;PICO-8のゲームを作るためのスタジオです。&lt;/p&gt;&lt;p&gt;CartwrightはPICO-8の開発元であるLexaloffle Gamesとは無関係で、同社の公認を受けたものではありません。PICO-8のフォントとパレットはCC0に基づいて使用しています。&lt;/p&gt;&lt;p&gt;Qt、KSyntaxHighlighting、Lua、SDLを使用しています。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>&amp;About Cartwright</source>
        <translation>Cartwrightについて</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>The language changes when Cartwright is next started.</source>
        <translation>言語は、Cartwrightの次回起動時に切り替わります。</translation>
    </message>
    <message>
        <source>Spanish and Japanese are model-translated, and no native speaker has reviewed them. The manual is in English.</source>
        <translation>スペイン語と日本語はAIモデルによる翻訳で、ネイティブスピーカーの確認を受けていません。マニュアルは英語です。</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択</translation>
    </message>
</context>
<context>
    <name>studio::PanelTitle</name>
    <message>
        <source>Panels</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>Float or dock this panel</source>
        <translation>このパネルを切り離す、またはドッキングする</translation>
    </message>
    <message>
        <source>Close this panel. The View menu brings it back.</source>
        <translation>このパネルを閉じます。「表示」メニューから再表示できます。</translation>
    </message>
</context>
<context>
    <name>studio::PastQuestions</name>
    <message>
        <source>Back to the &amp;Previous Breakpoint</source>
        <translation>前のブレークポイントへ戻る</translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation>ステップバック</translation>
    </message>
    <message>
        <source>Step Back Into</source>
        <translation>ステップバック（イン）</translation>
    </message>
    <message>
        <source>Step Back Out</source>
        <translation>ステップバック（アウト）</translation>
    </message>
    <message>
        <source>Put the cursor on a variable first, or select one in the Debugger panel.</source>
        <translation>先に変数にカーソルを置くか、デバッガーパネルで変数を選んでください。</translation>
    </message>
    <message>
        <source>Where &amp;Did This Come From?</source>
        <translation>この値はどこから？</translation>
    </message>
    <message>
        <source>List All Its Write&amp;s</source>
        <translation>すべての書き込みを一覧</translation>
    </message>
    <message>
        <source>Break Whe&amp;n It Changes</source>
        <translation>変化したら停止</translation>
    </message>
    <message>
        <source>That is no variable, field or byte at this moment.</source>
        <translation>この時点では、変数でもフィールドでもバイトでもありません。</translation>
    </message>
    <message>
        <source>The game will stop when %1 changes.</source>
        <translation>%1 が変化するとゲームが停止します。</translation>
    </message>
    <message>
        <source>The game will no longer stop when %1 changes.</source>
        <translation>%1 が変化してもゲームは停止しなくなります。</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>検索を中止しました。</translation>
    </message>
    <message>
        <source>Searching the past: %1%. %2 cancels.</source>
        <translation>過去を検索中: %1%。%2で中止します。</translation>
    </message>
    <message>
        <source>No breakpoint would have stopped the game before this.</source>
        <translation>これより前にゲームを止めるブレークポイントはありません。</translation>
    </message>
    <message>
        <source>Where did that %1 come from?</source>
        <translation>この %1 はどこから？</translation>
    </message>
    <message>
        <source>%1 is %2. Where did that come from?</source>
        <translation>%1 は %2 です。どこから来た値？</translation>
    </message>
    <message>
        <source>That error is no longer in the timeline.</source>
        <translation>そのエラーはもうタイムラインにありません。</translation>
    </message>
</context>
<context>
    <name>studio::PlaceFinder</name>
    <message>
        <source>That line is no longer in the code.</source>
        <translation>その行はもうコードにありません。</translation>
    </message>
    <message>
        <source>That line is in %1, which this cart has loaded.</source>
        <translation>その行は、このカートが読み込んだ%1にあります。</translation>
    </message>
</context>
<context>
    <name>studio::PlaytestFeature</name>
    <message>
        <source>Playtest</source>
        <translation>テストプレイ</translation>
    </message>
    <message>
        <source>Playtest from Here</source>
        <translation>ここからテストプレイ</translation>
    </message>
    <message>
        <source>From Here</source>
        <translation>ここから</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>The game was changed during this play, so its recording may lead somewhere else.</source>
        <translation>このプレイ中にゲームが変更されたため、記録が別の結果になる場合があります。</translation>
    </message>
    <message>
        <source>The playtest has ended. Findings: %1</source>
        <translation>テストプレイが終了しました。見つかった問題: %1</translation>
    </message>
</context>
<context>
    <name>studio::ProfilerFeature</name>
    <message>
        <source>Profiler</source>
        <translation>プロファイラー</translation>
    </message>
    <message>
        <source>Go to the &amp;Worst Frame</source>
        <translation>最も重いフレームへ移動</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>ワースト</translation>
    </message>
    <message>
        <source>&amp;Pin for Before and After</source>
        <translation>前後比較用に固定</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>%1 of the CPU: %2 cycles per frame, %3 of all that the cart uses</source>
        <translation>CPUの%1: 1フレームあたり%2サイクル、カートの使用量の%3</translation>
    </message>
</context>
<context>
    <name>studio::ProjectFeature</name>
    <message>
        <source>New &amp;Cart in the Project…</source>
        <translation>プロジェクトに新規カート…</translation>
    </message>
    <message>
        <source>New &amp;Included File…</source>
        <translation>新規インクルードファイル…</translation>
    </message>
    <message>
        <source>&amp;Next Cart</source>
        <translation>次のカート</translation>
    </message>
    <message>
        <source>&amp;Previous Cart</source>
        <translation>前のカート</translation>
    </message>
    <message>
        <source>&amp;Start the Game with This Cart</source>
        <translation>このカートからゲームを開始</translation>
    </message>
    <message>
        <source>&amp;Take Stored Data into the Carts…</source>
        <translation>保管データをカートに取り込む…</translation>
    </message>
    <message>
        <source>Project S&amp;ettings…</source>
        <translation>プロジェクト設定…</translation>
    </message>
    <message>
        <source>&amp;Rename File…</source>
        <translation>ファイル名を変更…</translation>
    </message>
    <message>
        <source>&amp;Delete File…</source>
        <translation>ファイルを削除…</translation>
    </message>
    <message>
        <source>Show in Its &amp;Folder</source>
        <translation>フォルダーで表示</translation>
    </message>
    <message>
        <source>Add an asset</source>
        <translation>アセットを追加</translation>
    </message>
    <message>
        <source>Add a picture, a table, a sound bank or a world</source>
        <translation>ピクチャ、テーブル、サウンドバンク、ワールドを追加</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Open as &amp;Levels…</source>
        <translation>レベルとして開く…</translation>
    </message>
    <message>
        <source>Use as a Sound &amp;Bank…</source>
        <translation>サウンドバンクとして使う…</translation>
    </message>
    <message>
        <source>Use as an &amp;Asset…</source>
        <translation>アセットとして使う…</translation>
    </message>
    <message>
        <source>&amp;Link to the Sheet…</source>
        <translation>シートにリンク…</translation>
    </message>
    <message>
        <source>Cut into &amp;Tiles…</source>
        <translation>タイルに分割…</translation>
    </message>
    <message>
        <source>The game now starts with %1. That is kept in %2.</source>
        <translation>ゲームは%1から始まります。この設定は%2に保存されます。</translation>
    </message>
    <message>
        <source>The settings were not changed.</source>
        <translation>設定を変更できませんでした。</translation>
    </message>
</context>
<context>
    <name>studio::RecordingController</name>
    <message>
        <source>Save St&amp;ates</source>
        <translation>保存したステート</translation>
    </message>
    <message>
        <source>&amp;Save State…</source>
        <translation>ステートを保存…</translation>
    </message>
    <message>
        <source>Save Recording…</source>
        <translation>プレイ記録を保存…</translation>
    </message>
    <message>
        <source>Play a Recording…</source>
        <translation>プレイ記録を再生…</translation>
    </message>
    <message>
        <source>Play a Recording</source>
        <translation>プレイ記録の再生</translation>
    </message>
    <message>
        <source>Recordings (*.input);;All files (*)</source>
        <translation>プレイ記録 (*.input);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>States that you save are listed here</source>
        <translation>保存したステートがここに表示されます</translation>
    </message>
    <message>
        <source>Save State</source>
        <translation>ステートの保存</translation>
    </message>
    <message>
        <source>A name for this moment:</source>
        <translation>この時点の名前:</translation>
    </message>
    <message>
        <source>There is a state called “%1” already.</source>
        <translation>「%1」という名前のステートはすでにあります。</translation>
    </message>
    <message>
        <source>Replace it?</source>
        <translation>置き換えますか？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Save Recording</source>
        <translation>プレイ記録の保存</translation>
    </message>
    <message>
        <source>Recordings (*.input)</source>
        <translation>プレイ記録 (*.input)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1を保存しました</translation>
    </message>
    <message>
        <source>The cart was edited during this play, so the recording may turn out differently. %1 shows how.</source>
        <translation>このプレイの途中でカートが編集されたため、プレイ記録の再生結果が変わる可能性があります。%1で確認できます。</translation>
    </message>
</context>
<context>
    <name>studio::RewindController</name>
    <message>
        <source>Slo&amp;w Motion</source>
        <translation>スロー再生</translation>
    </message>
    <message>
        <source>T&amp;imeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Step a Frame &amp;Back</source>
        <translation>1フレーム戻る</translation>
    </message>
    <message>
        <source>Step a Frame &amp;Forward</source>
        <translation>1フレーム進む</translation>
    </message>
    <message>
        <source>Back to the Old Future</source>
        <translation>前の未来に戻る</translation>
    </message>
    <message>
        <source>Wide Timeline</source>
        <translation>ワイドタイムライン</translation>
    </message>
    <message>
        <source>Start the Loop Here</source>
        <translation>ここをループの始点に設定</translation>
    </message>
    <message>
        <source>End the Loop Here</source>
        <translation>ここをループの終点に設定</translation>
    </message>
    <message>
        <source>L&amp;oop the Marked Stretch</source>
        <translation>指定区間をループ</translation>
    </message>
    <message>
        <source>Show the Loop&apos;s &amp;Ghosts</source>
        <translation>ループの残像を表示</translation>
    </message>
    <message>
        <source>Full Speed</source>
        <translation>通常速度</translation>
    </message>
    <message>
        <source>1/%1 Speed</source>
        <translation>1/%1倍速</translation>
    </message>
    <message>
        <source>The game takes another way from %1 on. %2 goes back to the old future.</source>
        <translation>%1からゲームが別の道に進みます。%2で前の未来に戻ります。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>1/%1× · %2</source>
        <translation>1/%1× · %2</translation>
    </message>
</context>
<context>
    <name>studio::RunController</name>
    <message>
        <source>&amp;Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Run This Cart &amp;Alone</source>
        <translation>このカートだけを実行</translation>
    </message>
    <message>
        <source>&amp;Editors Follow the Running Cart</source>
        <translation>エディターを実行中のカートに追従</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Res&amp;tart</source>
        <translation>再起動</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>The build was stopped.</source>
        <translation>ビルドを停止しました。</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Capture &amp;Label</source>
        <translation>ラベルをキャプチャ</translation>
    </message>
    <message>
        <source>Game &amp;Controls…</source>
        <translation>ゲームの操作設定…</translation>
    </message>
    <message>
        <source>If a script makes the missing files, click to set it as the build step.</source>
        <translation>足りないファイルをスクリプトで生成する場合は、クリックしてビルドステップに設定してください。</translation>
    </message>
    <message>
        <source>That is now the label of %1. Art › Label shows it.</source>
        <translation>これが%1のラベルになりました。「アート › ラベル」で見られます。</translation>
    </message>
    <message>
        <source>The game was stopped by a fault in Cartwright&apos;s console: %1. Your edits are safe, and you can run it again.</source>
        <translation>Cartwrightのコンソールの不具合でゲームが停止しました: %1。編集内容は無事で、もう一度実行できます。</translation>
    </message>
    <message>
        <source>Run the game from %1</source>
        <translation>%1からゲームを実行</translation>
    </message>
    <message>
        <source>Capture Label</source>
        <translation>ラベルのキャプチャ</translation>
    </message>
</context>
<context>
    <name>studio::Saver</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1、ほか%2個</translation>
    </message>
    <message>
        <source>Everything is saved</source>
        <translation>すべて保存済みです</translation>
    </message>
    <message>
        <source>The carts were not saved.</source>
        <translation>カートを保存できませんでした。</translation>
    </message>
    <message>
        <source>The folder %1 is no longer there.</source>
        <translation>フォルダー%1がなくなっています。</translation>
    </message>
    <message>
        <source>If it was renamed or moved, save the cart in its new place.</source>
        <translation>名前の変更や移動をした場合は、新しい場所にカートを保存してください。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>&amp;Make It Again</source>
        <translation>作り直す</translation>
    </message>
    <message>
        <source>Text cart (*.p8)</source>
        <translation>テキスト形式のカート (*.p8)</translation>
    </message>
    <message>
        <source>Picture cart (*.p8.png)</source>
        <translation>画像形式のカート (*.p8.png)</translation>
    </message>
    <message>
        <source>Binary cart (*.p8.rom)</source>
        <translation>バイナリ形式のカート (*.p8.rom)</translation>
    </message>
    <message>
        <source>Save Cart As</source>
        <translation>名前を付けてカートを保存</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>untitled</translation>
    </message>
    <message>
        <source>Save as .&amp;p8…</source>
        <translation>.p8で保存…</translation>
    </message>
    <message>
        <source>%1 cannot keep #include lines: it gets the included code in their place.</source>
        <translation>%1には#includeの行を残せません。代わりに、インクルードされるコードが埋め込まれます。</translation>
    </message>
    <message>
        <source>%1 cannot keep the names, animations, brushes and links that you made here.</source>
        <translation>%1 には、ここで作った名前、アニメーション、ブラシ、リンクを保存できません。</translation>
    </message>
    <message>
        <source>%1 cannot keep the cart&apos;s label.</source>
        <translation>%1には、カートのラベルを保存できません。</translation>
    </message>
    <message>
        <source>It can be written as a copy, but only a .p8 keeps all your work.</source>
        <translation>コピーとして保存できますが、作業内容をすべて残せるのは.p8だけです。</translation>
    </message>
    <message>
        <source>&amp;Write a Copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>&amp;Write a Copy</source>
        <translation>コピーを保存</translation>
    </message>
    <message>
        <source>%1-copy</source>
        <translation>%1-copy</translation>
    </message>
    <message>
        <source>Rename the Generated Include</source>
        <translation>生成インクルードの名前変更</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <translation>%1は保存されませんでした。</translation>
    </message>
    <message>
        <source>Wrote a copy to %1</source>
        <translation>%1にコピーを保存しました</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1を保存しました</translation>
    </message>
    <message>
        <source>Saved %1, and copied %2 as last saved</source>
        <translation>%1を保存し、%2は最後に保存した内容でコピーしました</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1はすでに存在します。</translation>
    </message>
    <message>
        <source>Replace it?</source>
        <translation>置き換えますか？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>The cart includes files from outside its folder.</source>
        <translation>このカートはフォルダーの外のファイルをインクルードしています。</translation>
    </message>
    <message>
        <source>To run in the new place, it needs copies of them there too: %1</source>
        <translation>新しい場所で動かすには、そこにもコピーが必要です: %1</translation>
    </message>
    <message>
        <source>&amp;Copy Them</source>
        <translation>コピーする</translation>
    </message>
    <message>
        <source>The cart includes %1, which has other text in that folder.</source>
        <translation>このカートは%1をインクルードしていますが、そのフォルダーにあるものは内容が違います。</translation>
    </message>
    <message>
        <source>Saving there leaves that text only in the cart&apos;s history. In another folder, both are kept.</source>
        <translation>そこに保存すると、その内容はカートの履歴にだけ残ります。別のフォルダーなら両方とも残ります。</translation>
    </message>
    <message>
        <source>Choose &amp;Another Folder…</source>
        <translation>別のフォルダーを選ぶ…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>別のプログラムが%1を変更しました。</translation>
    </message>
    <message>
        <source>Saving over it leaves those changes only in the cart&apos;s history.</source>
        <translation>上書き保存すると、その変更はカートの履歴にだけ残ります。</translation>
    </message>
</context>
<context>
    <name>studio::ScenePointing</name>
    <message>
        <source>No global or top-level local leads to the table that drew this.</source>
        <translation>これを描いたテーブルには、グローバル変数からもトップレベルのローカル変数からもたどれません。</translation>
    </message>
</context>
<context>
    <name>studio::SmallExports</name>
    <message>
        <source>The cart was not copied.</source>
        <translation>カートをコピーできませんでした。</translation>
    </message>
    <message>
        <source>Copied the cart. In PICO-8, load @clip opens it.</source>
        <translation>カートをコピーしました。PICO-8ではload @clipで開けます。</translation>
    </message>
    <message>
        <source>Export a Tiny ROM</source>
        <translation>タイニーROMのエクスポート</translation>
    </message>
    <message>
        <source>Cart ROMs (*.rom)</source>
        <translation>カートのROM (*.rom)</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>何も書き出されませんでした。</translation>
    </message>
    <message>
        <source>Exported the code alone, in %1 bytes.</source>
        <translation>コードだけを%1バイトでエクスポートしました。</translation>
    </message>
    <message>
        <source>Cart to the &amp;Clipboard</source>
        <translation>カートをクリップボードへ</translation>
    </message>
    <message>
        <source>Code as a &amp;Tiny ROM…</source>
        <translation>コードをタイニーROMに…</translation>
    </message>
</context>
<context>
    <name>studio::Sound</name>
    <message>
        <source>No MIDI keyboard was found. Plug one in and look again.</source>
        <translation>MIDIキーボードが見つかりません。接続してから、もう一度確認してください。</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>%1を開けません。%2</translation>
    </message>
    <message>
        <source>Music from MIDI…</source>
        <translation>音楽（MIDI）…</translation>
    </message>
    <message>
        <source>Sound as WAV…</source>
        <translation>サウンド（WAV）…</translation>
    </message>
    <message>
        <source>Music as MIDI…</source>
        <translation>音楽（MIDI）…</translation>
    </message>
    <message>
        <source>All SFX</source>
        <translation>SFX一覧</translation>
    </message>
    <message>
        <source>Oscilloscope</source>
        <translation>オシロスコープ</translation>
    </message>
    <message>
        <source>MIDI Keyboard</source>
        <translation>MIDIキーボード</translation>
    </message>
</context>
<context>
    <name>studio::SoundActions</name>
    <message>
        <source>Play or Stop</source>
        <translation>再生・停止</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Play from These Eight Rows</source>
        <translation>この8行から再生</translation>
    </message>
    <message>
        <source>Release the SFX&apos;s Loop</source>
        <translation>SFXのループを抜ける</translation>
    </message>
    <message>
        <source>Loop the Selection</source>
        <translation>選択範囲をループ</translation>
    </message>
    <message>
        <source>Follow the Playhead</source>
        <translation>再生位置に追従</translation>
    </message>
    <message>
        <source>Record Notes While Playing</source>
        <translation>再生中にノートを録音</translation>
    </message>
    <message>
        <source>Previous SFX or Pattern</source>
        <translation>前のSFX・パターン</translation>
    </message>
    <message>
        <source>Next SFX or Pattern</source>
        <translation>次のSFX・パターン</translation>
    </message>
    <message>
        <source>Switch Between SFX and Music</source>
        <translation>SFXと音楽の切り替え</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速く</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>Piano Keys an Octave Lower</source>
        <translation>鍵盤を1オクターブ下げる</translation>
    </message>
    <message>
        <source>Piano Keys an Octave Higher</source>
        <translation>鍵盤を1オクターブ上げる</translation>
    </message>
    <message>
        <source>Snap New Notes to the Scale</source>
        <translation>新しいノートをスケールにスナップ</translation>
    </message>
    <message>
        <source>Switch to the Other View</source>
        <translation>表示の切り替え</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Insert Rows or Patterns</source>
        <translation>行・パターンを挿入</translation>
    </message>
    <message>
        <source>Remove Rows or Patterns</source>
        <translation>行・パターンを削除</translation>
    </message>
    <message>
        <source>Transpose Up</source>
        <translation>半音上げる</translation>
    </message>
    <message>
        <source>Transpose Down</source>
        <translation>半音下げる</translation>
    </message>
    <message>
        <source>Transpose an Octave Up</source>
        <translation>1オクターブ上げる</translation>
    </message>
    <message>
        <source>Transpose an Octave Down</source>
        <translation>1オクターブ下げる</translation>
    </message>
    <message>
        <source>Interpolate</source>
        <translation>補間</translation>
    </message>
    <message>
        <source>Snap Notes to the Scale</source>
        <translation>ノートをスケールにスナップ</translation>
    </message>
    <message>
        <source>Duplicate SFX or Patterns</source>
        <translation>SFX・パターンを複製</translation>
    </message>
    <message>
        <source>Move SFX or Patterns Earlier</source>
        <translation>SFX・パターンを前へ移動</translation>
    </message>
    <message>
        <source>Move SFX or Patterns Later</source>
        <translation>SFX・パターンを後ろへ移動</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ノート</translation>
    </message>
    <message>
        <source>SFX</source>
        <translation>SFX</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>移動</translation>
    </message>
</context>
<context>
    <name>studio::SoundFiles</name>
    <message>
        <source>Export WAV</source>
        <translation>WAVの書き出し</translation>
    </message>
    <message>
        <source>Files with these names are there already: %1. Replace them?</source>
        <translation>次の名前のファイルがすでに存在します: %1。置き換えますか？</translation>
    </message>
    <message>
        <source>Import MIDI</source>
        <translation>MIDIの取り込み</translation>
    </message>
    <message>
        <source>MIDI files (*.mid *.midi *.rmi *.MID *.RMI);;All files (*)</source>
        <translation>MIDIファイル (*.mid *.midi *.rmi *.MID *.RMI);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>MIDI files (*.mid)</source>
        <translation>MIDIファイル (*.mid)</translation>
    </message>
    <message>
        <source>WAV files (*.wav)</source>
        <translation>WAVファイル (*.wav)</translation>
    </message>
    <message>
        <source>SFX exported: %1</source>
        <translation>書き出したSFX: %1</translation>
    </message>
    <message>
        <source>Channels exported: %1</source>
        <translation>エクスポートしたチャンネル: %1</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1を書き出しました</translation>
    </message>
</context>
<context>
    <name>studio::SoundPane</name>
    <message>
        <source>SFX or music</source>
        <translation>SFXまたは音楽</translation>
    </message>
    <message>
        <source>SFX</source>
        <translation>SFX</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音楽</translation>
    </message>
    <message>
        <source>MIDI keyboard</source>
        <translation>MIDIキーボード</translation>
    </message>
    <message>
        <source>Choose a MIDI keyboard</source>
        <translation>MIDIキーボードを選択</translation>
    </message>
    <message>
        <source>Import and export</source>
        <translation>取り込みと書き出し</translation>
    </message>
    <message>
        <source>Import MIDI; export WAV or MIDI</source>
        <translation>MIDIの取り込み、WAV・MIDIの書き出し</translation>
    </message>
    <message>
        <source>Octave</source>
        <translation>オクターブ</translation>
    </message>
    <message>
        <source>Of the lower row of piano keys  ([ and ])</source>
        <translation>下段の鍵盤のオクターブ  ([ と ])</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>How many rows the cursor goes on after each note</source>
        <translation>ノートを入力するたびにカーソルが進む行数</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Choose the scale that notes snap to</source>
        <translation>ノートをスナップするスケールを選択</translation>
    </message>
</context>
<context>
    <name>studio::ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
</context>
<context>
    <name>studio::VersionKeeper</name>
    <message>
        <source>What cstore() wrote for %1 has not followed it. %2</source>
        <translation>cstore()が%1用に書いたデータを移せませんでした。%2</translation>
    </message>
    <message>
        <source>This version is not in the cart&apos;s history. %1</source>
        <translation>このバージョンはカートの履歴に残っていません。%1</translation>
    </message>
</context>
<context>
    <name>studio::WelcomePage</name>
    <message>
        <source>Cartwright</source>
        <translation>Cartwright</translation>
    </message>
    <message>
        <source>A studio for making PICO-8 games</source>
        <translation>PICO-8のゲームを作るスタジオ</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使ったカート</translation>
    </message>
    <message>
        <source>Open a Big Game…</source>
        <translation>大きなゲームを開く…</translation>
    </message>
    <message>
        <source>Start from a small game</source>
        <translation>小さなゲームから始める</translation>
    </message>
    <message>
        <source>Play the Example</source>
        <translation>サンプルで遊ぶ</translation>
    </message>
    <message>
        <source>Opens the example and runs it</source>
        <translation>サンプルを開いて実行します</translation>
    </message>
    <message>
        <source>Carts that you open are listed here. You can also drop a .p8 or .p8.png on this window.</source>
        <translation>開いたカートがここに表示されます。このウィンドウに.p8や.p8.pngをドロップして開くこともできます。</translation>
    </message>
</context>
<context>
    <name>table::CsvSource</name>
    <message>
        <source>The file has changed meanwhile.</source>
        <translation>その間にファイルが変更されました。</translation>
    </message>
</context>
<context>
    <name>table::GridModel</name>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>%1. Right-click to change the column.</source>
        <translation>%1。右クリックで列を変更します。</translation>
    </message>
    <message>
        <source>Edit Cell</source>
        <translation>セルの編集</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>セル</translation>
    </message>
    <message>
        <source>Shift+Enter: a new line</source>
        <translation>Shift+Enter: 改行</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>スプライト</translation>
    </message>
</context>
<context>
    <name>table::GridView</name>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>すべて選択</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>クリップボード</translation>
    </message>
    <message>
        <source>That is wider than the columns from here on. Add some first.</source>
        <translation>ここから先の列より幅が広すぎます。先に列を追加してください。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
</context>
<context>
    <name>table::SplitDialog</name>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>line</source>
        <translation>改行</translation>
    </message>
    <message>
        <source>space</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>String as a Table</source>
        <translation>文字列をテーブルで編集</translation>
    </message>
    <message>
        <source>What is between cells</source>
        <translation>セルの区切り</translation>
    </message>
    <message>
        <source>What is between rows</source>
        <translation>行の区切り</translation>
    </message>
    <message>
        <source>Values to a row</source>
        <translation>1 行あたりの値の数</translation>
    </message>
    <message>
        <source> a row</source>
        <translation> 個/行</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>セル</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Copy to a &amp;Table Asset…</source>
        <translation>テーブルのアセットにコピー…</translation>
    </message>
    <message>
        <source>Make a CSV file of these cells, for a spreadsheet. The string stays until you replace it</source>
        <translation>これらのセルから表計算用の CSV ファイルを作ります。文字列は置き換えるまで残ります</translation>
    </message>
    <message>
        <source>Each edit changes the string in the code.</source>
        <translation>編集するたびにコードの文字列が変わります。</translation>
    </message>
</context>
<context>
    <name>table::SplitSource</name>
    <message>
        <source>That text holds what divides or ends this string. A table asset can hold any text.</source>
        <translation>そのテキストには、この文字列の区切りか終わりの文字が含まれます。テーブルのアセットならどんなテキストも入ります。</translation>
    </message>
    <message>
        <source>This code cannot be changed here.</source>
        <translation>このコードはここでは変更できません。</translation>
    </message>
</context>
<context>
    <name>table::TableEditor</name>
    <message>
        <source>The column&apos;s type</source>
        <translation>列の種類</translation>
    </message>
    <message>
        <source>Insert a Row Below</source>
        <translation>下に行を挿入</translation>
    </message>
    <message>
        <source>Insert Row</source>
        <translation>行の挿入</translation>
    </message>
    <message>
        <source>Duplicate the Rows</source>
        <translation>行を複製</translation>
    </message>
    <message>
        <source>Duplicate Rows</source>
        <translation>行の複製</translation>
    </message>
    <message>
        <source>Move the Rows Up</source>
        <translation>行を上へ</translation>
    </message>
    <message>
        <source>Move the Rows Down</source>
        <translation>行を下へ</translation>
    </message>
    <message>
        <source>Move Rows</source>
        <translation>行の移動</translation>
    </message>
    <message>
        <source>Delete the Rows</source>
        <translation>行を削除</translation>
    </message>
    <message>
        <source>Delete Rows</source>
        <translation>行の削除</translation>
    </message>
    <message>
        <source>Insert a Column to the Right…</source>
        <translation>右に列を挿入…</translation>
    </message>
    <message>
        <source>New Column</source>
        <translation>新しい列</translation>
    </message>
    <message>
        <source>Insert Column</source>
        <translation>列の挿入</translation>
    </message>
    <message>
        <source>Rename the Column…</source>
        <translation>列の名前を変更…</translation>
    </message>
    <message>
        <source>Rename the Column</source>
        <translation>列の名前を変更</translation>
    </message>
    <message>
        <source>Rename Column</source>
        <translation>列の名前変更</translation>
    </message>
    <message>
        <source>Delete the Column</source>
        <translation>列を削除</translation>
    </message>
    <message>
        <source>A table keeps at least one column.</source>
        <translation>テーブルには少なくとも 1 列が必要です。</translation>
    </message>
    <message>
        <source>Delete Column</source>
        <translation>列の削除</translation>
    </message>
    <message>
        <source>Change Column</source>
        <translation>列の変更</translation>
    </message>
    <message>
        <source>The Column Holds</source>
        <translation>列の内容</translation>
    </message>
</context>
<context>
    <name>world::EntityInspector</name>
    <message>
        <source>Choose Its Fields…</source>
        <translation>フィールドを決める…</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>レベル: %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Entities of several kinds: %1</source>
        <translation>複数の種類のエンティティ: %1</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>左端</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>上端</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>幅（ピクセル）</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>高さ（ピクセル）</translation>
    </message>
    <message>
        <source>Choose a kind below the level, and click to place it. Its fields then appear here.

Levels can have fields too, such as their music.</source>
        <translation>レベルの下で種類を選び、クリックして配置します。そのフィールドがここに表示されます。

レベルにも曲などのフィールドを持たせられます。</translation>
    </message>
    <message>
        <source>This kind has no fields of its own yet.</source>
        <translation>この種類にはまだ独自のフィールドがありません。</translation>
    </message>
    <message>
        <source>Set %1 in the level</source>
        <translation>%1をレベル上で指定</translation>
    </message>
    <message>
        <source>Give %1 its default again</source>
        <translation>%1を既定値に戻す</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1の設定</translation>
    </message>
    <message>
        <source>Move Entities</source>
        <translation>エンティティの移動</translation>
    </message>
</context>
<context>
    <name>world::EntityTool</name>
    <message>
        <source>Remove Entities</source>
        <translation>エンティティの削除</translation>
    </message>
    <message>
        <source>Move Entities</source>
        <translation>エンティティの移動</translation>
    </message>
    <message>
        <source>The clipboard holds no entities. Select some and copy them first.</source>
        <translation>クリップボードにエンティティがありません。先に選択してコピーしてください。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Drag to move · Ctrl: copy · Alt: by pixels</source>
        <translation>ドラッグで移動 · Ctrl: コピー · Alt: ピクセル単位</translation>
    </message>
    <message>
        <source>Click to place · Alt: by pixels · Esc: stop</source>
        <translation>クリックで配置 · Alt: ピクセル単位 · Esc: やめる</translation>
    </message>
    <message>
        <source>Click each point · Esc: done</source>
        <translation>各点をクリック · Esc: 完了</translation>
    </message>
    <message>
        <source>Click the point</source>
        <translation>点をクリック</translation>
    </message>
    <message>
        <source>Click the other entity</source>
        <translation>相手のエンティティをクリック</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1の設定</translation>
    </message>
    <message>
        <source>Resize Entity</source>
        <translation>エンティティのサイズ変更</translation>
    </message>
    <message>
        <source>Copy Entities</source>
        <translation>エンティティのコピー</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1の配置</translation>
    </message>
</context>
<context>
    <name>world::FieldEditor</name>
    <message>
        <source>\n starts a new line</source>
        <translation>\nで改行します</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1（%2, %3）</translation>
    </message>
    <message>
        <source>points: %1</source>
        <translation>点: %1</translation>
    </message>
</context>
<context>
    <name>world::ImportDialog</name>
    <message>
        <source>Import Levels</source>
        <translation>レベルの取り込み</translation>
    </message>
    <message>
        <source>The levels, with this cart&apos;s sprites</source>
        <translation>このカートのスプライトで表示したレベル</translation>
    </message>
    <message>
        <source>What is left out</source>
        <translation>取り込まれないもの</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>取り込み</translation>
    </message>
    <message>
        <source>Nothing is left out.</source>
        <translation>すべて取り込まれます。</translation>
    </message>
    <message>
        <source>Left out of the game:</source>
        <translation>ゲームに入らないもの:</translation>
    </message>
</context>
<context>
    <name>world::KindDialog</name>
    <message>
        <source>Name in the code</source>
        <translation>コードでの名前</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>幅（ピクセル）</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>高さ（ピクセル）</translation>
    </message>
    <message>
        <source>The &amp;player starts as this</source>
        <translation>プレイヤーの開始位置にする</translation>
    </message>
    <message>
        <source>The player starts as this</source>
        <translation>プレイヤーの開始位置にする</translation>
    </message>
    <message>
        <source>Play from Here moves it, and the path of a play follows it</source>
        <translation>「ここからプレイ」で移動され、プレイの軌跡もこれを追います</translation>
    </message>
    <message>
        <source>Fields of Levels</source>
        <translation>レベルのフィールド</translation>
    </message>
    <message>
        <source>Kind of Entity</source>
        <translation>エンティティの種類</translation>
    </message>
    <message>
        <source>New Kind of Entity</source>
        <translation>新しいエンティティの種類</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>With sprite 0 it is a box, as for a trigger.</source>
        <translation>スプライト0ならトリガー用の枠になります。</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>&amp;Add a Field</source>
        <translation>フィールドを追加</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>フィールドを追加</translation>
    </message>
    <message>
        <source>Fields: the name in the code, the type and the default</source>
        <translation>フィールド: コードでの名前、型、既定値</translation>
    </message>
    <message>
        <source>Name of the field</source>
        <translation>フィールドの名前</translation>
    </message>
    <message>
        <source>Type of the field</source>
        <translation>フィールドの型</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>フラグ</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>エンティティ</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Choices, with commas between them</source>
        <translation>カンマで区切った選択肢</translation>
    </message>
    <message>
        <source>Remove the field</source>
        <translation>フィールドを削除</translation>
    </message>
    <message>
        <source>left, right</source>
        <translation>left, right</translation>
    </message>
    <message>
        <source>Default of the field</source>
        <translation>フィールドの既定値</translation>
    </message>
    <message>
        <source>A name has small letters, digits and _, with no digit first, and is no keyword.</source>
        <translation>名前には英小文字、数字、_が使えます。数字で始まる名前と予約語は使えません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is taken.</source>
        <translation>「%1」はすでに使われています。</translation>
    </message>
    <message>
        <source>A kind has up to %1 fields.</source>
        <translation>フィールドは1種類につき%1個までです。</translation>
    </message>
    <message>
        <source>Each has a field &apos;%1&apos; already.</source>
        <translation>フィールド「%1」は最初からあります。</translation>
    </message>
    <message>
        <source>Type the choices of &apos;%1&apos;, with commas between them.</source>
        <translation>「%1」の選択肢をカンマで区切って入力してください。</translation>
    </message>
</context>
<context>
    <name>world::KindStrip</name>
    <message>
        <source>Kinds of entity</source>
        <translation>エンティティの種類</translation>
    </message>
    <message>
        <source>Enemies, keys and doors are kinds of entity. Add one with +.</source>
        <translation>敵、鍵、ドアなどがエンティティの種類です。+で追加します。</translation>
    </message>
    <message>
        <source>New Kind of Entity…</source>
        <translation>新しいエンティティの種類…</translation>
    </message>
    <message>
        <source>Choose a kind of entity first.</source>
        <translation>先にエンティティの種類を選んでください。</translation>
    </message>
    <message>
        <source>Edit the Kind…</source>
        <translation>種類を編集…</translation>
    </message>
    <message>
        <source>Delete the Kind</source>
        <translation>種類を削除</translation>
    </message>
    <message>
        <source>Click it, and then the level. A double click edits it</source>
        <translation>クリックしてからレベルをクリックします。ダブルクリックで編集</translation>
    </message>
    <message>
        <source>Add Kind</source>
        <translation>種類の追加</translation>
    </message>
    <message>
        <source>Edit Kind</source>
        <translation>種類の編集</translation>
    </message>
    <message>
        <source>Values that no longer fit, and were cleared: %1. Undo brings them back.</source>
        <translation>合わなくなって消去された値: %1。元に戻すで復元できます。</translation>
    </message>
    <message>
        <source>The levels have the new name. Change it in your code too.</source>
        <translation>レベルは新しい名前になりました。コードでも変更してください。</translation>
    </message>
    <message>
        <source>Delete Kind</source>
        <translation>種類の削除</translation>
    </message>
    <message>
        <source>Deleted %1, and its entities in all levels: %2. Undo brings them back.</source>
        <translation>%1と、全レベルのそのエンティティ%2個を削除しました。元に戻すで復元できます。</translation>
    </message>
</context>
<context>
    <name>world::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Choose a layer of tiles first.</source>
        <translation>先にタイルのレイヤーを選んでください。</translation>
    </message>
    <message>
        <source>Dim the Other Layers</source>
        <translation>ほかのレイヤーを暗くする</translation>
    </message>
    <message>
        <source>Entities or Tiles</source>
        <translation>エンティティとタイルの切り替え</translation>
    </message>
    <message>
        <source>Choose the Layer in Front</source>
        <translation>手前のレイヤーを選ぶ</translation>
    </message>
    <message>
        <source>Choose the Layer Behind</source>
        <translation>奥のレイヤーを選ぶ</translation>
    </message>
    <message>
        <source>New Layer…</source>
        <translation>新しいレイヤー…</translation>
    </message>
    <message>
        <source>Rename the Layer…</source>
        <translation>レイヤーの名前を変更…</translation>
    </message>
    <message>
        <source>Delete the Layer from All Levels</source>
        <translation>すべてのレベルからレイヤーを削除</translation>
    </message>
    <message>
        <source>Move the Layer Forward</source>
        <translation>レイヤーを手前へ</translation>
    </message>
    <message>
        <source>Move the Layer Back</source>
        <translation>レイヤーを奥へ</translation>
    </message>
    <message>
        <source>Make It the Layer of map() and mget()</source>
        <translation>map()とmget()のレイヤーにする</translation>
    </message>
    <message>
        <source>Leave It out of the Game</source>
        <translation>ゲームから外す</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>エンティティ</translation>
    </message>
    <message>
        <source>Entities  (%1)</source>
        <translation>エンティティ  (%1)</translation>
    </message>
    <message>
        <source>Right-click for more</source>
        <translation>右クリックでその他の操作</translation>
    </message>
    <message>
        <source>not in the game</source>
        <translation>ゲーム外</translation>
    </message>
    <message>
        <source>Once a level is entered, map() and mget() have this layer</source>
        <translation>レベルに入ると、map()とmget()はこのレイヤーを使います</translation>
    </message>
    <message>
        <source>Show or hide it in this level. The game has it either way</source>
        <translation>このレベルでの表示を切り替えます。ゲームにはどちらでも入ります</translation>
    </message>
    <message>
        <source>Lock or unlock it in this level</source>
        <translation>このレベルでのロックを切り替えます</translation>
    </message>
    <message>
        <source>Take It into the Game</source>
        <translation>ゲームに入れる</translation>
    </message>
    <message>
        <source>Hide Layer</source>
        <translation>レイヤーの非表示</translation>
    </message>
    <message>
        <source>Show Layer</source>
        <translation>レイヤーの表示</translation>
    </message>
    <message>
        <source>Unlock Layer</source>
        <translation>レイヤーのロック解除</translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation>レイヤーのロック</translation>
    </message>
    <message>
        <source>A name has small letters, digits and _, with no digit first, and is no keyword.</source>
        <translation>名前には英小文字、数字、_が使えます。数字で始まる名前と予約語は使えません。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is taken.</source>
        <translation>「%1」はすでに使われています。</translation>
    </message>
    <message>
        <source>All levels of the world share their layers.</source>
        <translation>レイヤーはワールドのすべてのレベルで共通です。</translation>
    </message>
    <message>
        <source>A world has up to %1 layers.</source>
        <translation>ワールドのレイヤーは%1個までです。</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>新しいレイヤー</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>レイヤーの追加</translation>
    </message>
    <message>
        <source>Rename the Layer</source>
        <translation>レイヤーの名前を変更</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>レイヤーの名前変更</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>レイヤーの削除</translation>
    </message>
    <message>
        <source>Deleted %1 from all levels. Undo brings it back.</source>
        <translation>すべてのレベルから%1を削除しました。元に戻すで復元できます。</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>レイヤーの移動</translation>
    </message>
    <message>
        <source>Change What a Layer Is For</source>
        <translation>レイヤーの用途の変更</translation>
    </message>
</context>
<context>
    <name>world::LevelCommands</name>
    <message>
        <source>It is also the name of a file. Use small letters, digits, - and _.</source>
        <translation>ファイル名にもなります。英小文字、数字、-、_を使ってください。</translation>
    </message>
    <message>
        <source>There is a level of that name already.</source>
        <translation>その名前のレベルはすでにあります。</translation>
    </message>
    <message>
        <source>There is a file called %1 already.</source>
        <translation>%1 というファイルはすでにあります。</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>新しいレベル</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>レベルの追加</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>レベルの複製</translation>
    </message>
    <message>
        <source>Name and Size of the Level</source>
        <translation>レベルの名前とサイズ</translation>
    </message>
    <message>
        <source>Resize Level</source>
        <translation>レベルのサイズ変更</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>レベルの名前変更</translation>
    </message>
    <message>
        <source>The level was not renamed.</source>
        <translation>レベルの名前は変更されませんでした。</translation>
    </message>
    <message>
        <source>The code still has &quot;%1&quot;. Change that too.</source>
        <translation>コードに&quot;%1&quot;が残っています。そちらも変更してください。</translation>
    </message>
    <message>
        <source>Tiles that were cut off: %1. Entities that now lie outside: %2. Undo goes back.</source>
        <translation>切り取られたタイル: %1。外に出たエンティティ: %2。元に戻せます。</translation>
    </message>
    <message>
        <source>Remove Level</source>
        <translation>レベルの除外</translation>
    </message>
    <message>
        <source>The world no longer has it. Its file, %1, stays.</source>
        <translation>ワールドから外しました。ファイル%1は残ります。</translation>
    </message>
    <message>
        <source>Renumber Level</source>
        <translation>レベルの番号変更</translation>
    </message>
</context>
<context>
    <name>world::LevelCosts</name>
    <message>
        <source>Levels, and what each costs</source>
        <translation>レベルとそれぞれのコスト</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>セル</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Its packed tiles, and the characters of its entities and fields</source>
        <translation>パックしたタイルと、エンティティとフィールドの文字数</translation>
    </message>
    <message>
        <source>What entering it takes in PICO-8</source>
        <translation>PICO-8でレベルに入るのにかかる時間</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1  ·  %2 bytes  ·  %3</source>
        <translation>%1  ·  %2バイト  ·  %3</translation>
    </message>
    <message>
        <source>%1. The cart keeps what was last generated.</source>
        <translation>%1。カートには最後に生成されたものが残ります。</translation>
    </message>
    <message>
        <source>Too large: %1.</source>
        <translation>大きすぎます: %1。</translation>
    </message>
    <message>
        <source>Tiles: %1. Entities and fields: %2, before compression</source>
        <translation>タイル: %1。エンティティとフィールド: %2（圧縮前）</translation>
    </message>
</context>
<context>
    <name>world::LevelDialog</name>
    <message>
        <source>Name of the level</source>
        <translation>レベルの名前</translation>
    </message>
    <message>
        <source>Width in cells</source>
        <translation>幅（セル）</translation>
    </message>
    <message>
        <source>Height in cells</source>
        <translation>高さ（セル）</translation>
    </message>
    <message>
        <source>The corner that stays where it is</source>
        <translation>動かさない角</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>&amp;Cells</source>
        <translation>セル</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>Too large: %1.</source>
        <translation>大きすぎます: %1。</translation>
    </message>
    <message>
        <source>%L1 × %L2 screens. It takes %3% of PICO-8&apos;s upper memory.</source>
        <translation>%L1 × %L2画面。PICO-8の上位メモリの%3%を使います。</translation>
    </message>
</context>
<context>
    <name>world::LevelPage</name>
    <message>
        <source>Click where the game should start</source>
        <translation>ゲームを始める場所をクリック</translation>
    </message>
    <message>
        <source>The game does not enter a level yet. Click Use in the Code first.</source>
        <translation>ゲームはまだレベルに入りません。先に「コードで使う」をクリックしてください。</translation>
    </message>
    <message>
        <source>No kind of entity is the player&apos;s, so the game only starts in this level.</source>
        <translation>プレイヤーの種類がないため、このレベルで始まるだけです。</translation>
    </message>
    <message>
        <source>World View</source>
        <translation>ワールドビュー</translation>
    </message>
    <message>
        <source>Paths of the Last Play and Playtest</source>
        <translation>最後のプレイとテストプレイの軌跡</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>次のレベル</translation>
    </message>
    <message>
        <source>Previous Level</source>
        <translation>前のレベル</translation>
    </message>
    <message>
        <source>New Level…</source>
        <translation>新しいレベル…</translation>
    </message>
    <message>
        <source>Name and Size of the Level…</source>
        <translation>レベルの名前とサイズ…</translation>
    </message>
    <message>
        <source>Duplicate the Level</source>
        <translation>レベルを複製</translation>
    </message>
    <message>
        <source>Take the Level out of the World</source>
        <translation>レベルをワールドから外す</translation>
    </message>
    <message>
        <source>Import Levels from Tiled or LDtk…</source>
        <translation>TiledやLDtkからレベルを取り込む…</translation>
    </message>
    <message>
        <source>Give the Level a Lower Number</source>
        <translation>レベルの番号を小さくする</translation>
    </message>
    <message>
        <source>Give the Level a Higher Number</source>
        <translation>レベルの番号を大きくする</translation>
    </message>
    <message>
        <source>Use the World in the Code</source>
        <translation>ワールドをコードで使う</translation>
    </message>
    <message>
        <source>Fields of the Level</source>
        <translation>レベルのフィールド</translation>
    </message>
    <message>
        <source>The open level</source>
        <translation>開いているレベル</translation>
    </message>
    <message>
        <source>What the level costs</source>
        <translation>レベルのコスト</translation>
    </message>
    <message>
        <source>Its cells, its bytes in the cart, and the time that entering it takes</source>
        <translation>セル数、カート内のバイト数、入るのにかかる時間</translation>
    </message>
    <message>
        <source>Use it in the code</source>
        <translation>コードで使う</translation>
    </message>
    <message>
        <source>Use in the Code</source>
        <translation>コードで使う</translation>
    </message>
    <message>
        <source>The game does not enter a level yet. This inserts the lines that enter one and draw it</source>
        <translation>ゲームはまだレベルに入りません。レベルに入って描画する行を挿入します</translation>
    </message>
</context>
<context>
    <name>world::LevelStore</name>
    <message>
        <source>No level is open.</source>
        <translation>レベルが開かれていません。</translation>
    </message>
    <message>
        <source>This layer is locked. Click its padlock to edit it.</source>
        <translation>このレイヤーはロックされています。錠をクリックすると編集できます。</translation>
    </message>
    <message>
        <source>This layer is hidden. Click its eye to edit it.</source>
        <translation>このレイヤーは非表示です。目をクリックすると編集できます。</translation>
    </message>
</context>
<context>
    <name>world::WorldMaker</name>
    <message>
        <source>As levels of a new &amp;world</source>
        <translation>新しいワールドのレベルとして</translation>
    </message>
    <message>
        <source>As levels of the &amp;world</source>
        <translation>ワールドのレベルとして</translation>
    </message>
    <message>
        <source>A world is files beside the cart, so save that as a .p8 first.</source>
        <translation>ワールドはカートの隣に置くファイルです。先にカートを.p8で保存してください。</translation>
    </message>
    <message>
        <source>Levels: %1. Layers: %2. Entities: %3.</source>
        <translation>レベル: %1。レイヤー: %2。エンティティ: %3。</translation>
    </message>
    <message>
        <source>There is no level to import.</source>
        <translation>取り込むレベルがありません。</translation>
    </message>
    <message>
        <source>Into the cart&apos;s own &amp;map, from its top left</source>
        <translation>カートのマップに左上から</translation>
    </message>
    <message>
        <source>The map is %1x%2 cells; a cart holds from 1x1 to 128x64.</source>
        <translation>マップは%1x%2セルです。カートに入るのは1x1から128x64までです。</translation>
    </message>
    <message>
        <source>The map has no visible tile layer.</source>
        <translation>マップに表示中のタイルレイヤーがありません。</translation>
    </message>
    <message>
        <source>The hidden layer %1</source>
        <translation>非表示のレイヤー%1</translation>
    </message>
    <message>
        <source>Tiles that lie under those of another layer: %1</source>
        <translation>ほかのレイヤーの下になるタイル: %1</translation>
    </message>
    <message>
        <source>Its objects: %1</source>
        <translation>オブジェクト: %1</translation>
    </message>
    <message>
        <source>Its properties: %1</source>
        <translation>プロパティ: %1</translation>
    </message>
    <message>
        <source>%1 × %2 cells. Cells of the map that it replaces: %3.</source>
        <translation>%1 × %2セル。置き換わるマップのセル: %3。</translation>
    </message>
    <message>
        <source>Import from Tiled or LDtk</source>
        <translation>TiledやLDtkから取り込む</translation>
    </message>
    <message>
        <source>Maps and worlds (*.tmx *.TMX *.world *.ldtk)</source>
        <translation>マップとワールド (*.tmx *.TMX *.world *.ldtk)</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>何も取り込まれませんでした。</translation>
    </message>
    <message>
        <source>Import Levels</source>
        <translation>レベルの取り込み</translation>
    </message>
    <message>
        <source>New &amp;World…</source>
        <translation>新規ワールド…</translation>
    </message>
    <message>
        <source>New World</source>
        <translation>新規ワールド</translation>
    </message>
    <message>
        <source>Levels with layers and entities. They are Tiled&apos;s files in a folder beside the cart, and a function that enters one.</source>
        <translation>レイヤーとエンティティのあるレベルです。カートの隣のフォルダにTiledのファイルが置かれ、レベルに入る関数ができます。</translation>
    </message>
    <message>
        <source>The map becomes the first level of a world, and stays in the cart too. To get several levels, first select each and name it as a room (F2).</source>
        <translation>マップはワールドの最初のレベルになり、カートにも残ります。複数のレベルにするには、先にそれぞれを選択して部屋の名前を付けてください（F2）。</translation>
    </message>
    <message>
        <source>Each of the map&apos;s %1 rooms becomes a level, which counts its cells from its own corner. The map stays in the cart too.</source>
        <translation>マップの%1個の部屋がそれぞれレベルになり、セルは各レベルの角から数えます。マップはカートにも残ります。</translation>
    </message>
    <message>
        <source>Make a World of the Map</source>
        <translation>マップからワールドを作る</translation>
    </message>
</context>
<context>
    <name>world::WorldView</name>
    <message>
        <source>World view</source>
        <translation>ワールドビュー</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>レベルの移動</translation>
    </message>
    <message>
        <source>Double-click to add the first level.</source>
        <translation>ダブルクリックで最初のレベルを追加します。</translation>
    </message>
    <message>
        <source>The world appears here once its file can be read.</source>
        <translation>ファイルが読めるようになると、ここにワールドが表示されます。</translation>
    </message>
    <message>
        <source>Double-click to add a level here</source>
        <translation>ダブルクリックでここにレベルを追加</translation>
    </message>
    <message>
        <source>Left: %1</source>
        <translation>左: %1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>右: %1</translation>
    </message>
    <message>
        <source>Above: %1</source>
        <translation>上: %1</translation>
    </message>
    <message>
        <source>Below: %1</source>
        <translation>下: %1</translation>
    </message>
    <message>
        <source>Drag to move it. A double click opens it</source>
        <translation>ドラッグで移動、ダブルクリックで開きます</translation>
    </message>
</context>
</TS>
