<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>api</name>
    <message>
        <source>Addresses</source>
        <translation>Direcciones</translation>
    </message>
    <message>
        <source>Sprites 0 to 127.</source>
        <translation>Los sprites del 0 al 127.</translation>
    </message>
    <message>
        <source>A row of the sheet is 64 bytes, and the left pixel of each pair is in the low four bits.</source>
        <translation>Una fila de la hoja ocupa 64 bytes, y el píxel izquierdo de cada par va en los cuatro bits bajos.</translation>
    </message>
    <message>
        <source>Sprites 128 to 255, and rows 32 to 63 of the map.</source>
        <translation>Los sprites del 128 al 255, y las filas 32 a 63 del mapa.</translation>
    </message>
    <message>
        <source>They are the same bytes, so a cart uses them for one or the other.</source>
        <translation>Son los mismos bytes, así que un cartucho los usa para una cosa o para la otra.</translation>
    </message>
    <message>
        <source>Rows 0 to 31 of the map.</source>
        <translation>Las filas 0 a 31 del mapa.</translation>
    </message>
    <message>
        <source>A row is 128 tiles, of a byte each.</source>
        <translation>Una fila son 128 casillas, de un byte cada una.</translation>
    </message>
    <message>
        <source>The flags of the sprites, a byte each.</source>
        <translation>Las banderas de los sprites, un byte por sprite.</translation>
    </message>
    <message>
        <source>The 64 patterns of the music, 4 bytes each.</source>
        <translation>Los 64 patrones de la música, de 4 bytes cada uno.</translation>
    </message>
    <message>
        <source>The 64 sounds, 68 bytes each.</source>
        <translation>Los 64 sonidos, de 68 bytes cada uno.</translation>
    </message>
    <message>
        <source>Each has 32 notes of 2 bytes, and then its filters, its speed and the two ends of its loop.</source>
        <translation>Cada uno tiene 32 notas de 2 bytes, y luego sus filtros, su velocidad y los dos extremos de su bucle.</translation>
    </message>
    <message>
        <source>Free memory.</source>
        <translation>Memoria libre.</translation>
    </message>
    <message>
        <source>It is kept over `load` and `run`, so carts pass data to each other here.</source>
        <translation>Se conserva tras `load` y `run`, así que los cartuchos se pasan datos por aquí.</translation>
    </message>
    <message>
        <source>The custom font, or else free memory.</source>
        <translation>La fuente personalizada o, si no, memoria libre.</translation>
    </message>
    <message>
        <source>Character c is the 8 rows from `0x5600+c*8`, with bit 0 at the left.</source>
        <translation>El carácter c son las 8 filas desde `0x5600+c*8`, con el bit 0 a la izquierda.</translation>
    </message>
    <message>
        <source>The first five bytes are its width, its width from code 128 on, its height, and its x and y offset.</source>
        <translation>Los cinco primeros bytes son su ancho, su ancho a partir del código 128, su alto y su desplazamiento en x e y.</translation>
    </message>
    <message>
        <source>The saved data: the 64 numbers of `dget` and `dset`.</source>
        <translation>Los datos guardados: los 64 números de `dget` y `dset`.</translation>
    </message>
    <message>
        <source>After `cartdata`, whatever is written here is saved.</source>
        <translation>Después de `cartdata`, todo lo que se escribe aquí se guarda.</translation>
    </message>
    <message>
        <source>The draw palette, as `pal` and `palt` set it.</source>
        <translation>La paleta de dibujo, tal como la fijan `pal` y `palt`.</translation>
    </message>
    <message>
        <source>Adding `0x10` makes a colour transparent in sprites.</source>
        <translation>Sumar `0x10` hace un color transparente en los sprites.</translation>
    </message>
    <message>
        <source>The display palette, as `pal(a,b,1)` sets it.</source>
        <translation>La paleta de pantalla, tal como la fija `pal(a,b,1)`.</translation>
    </message>
    <message>
        <source>Adding 128 picks one of the 16 hidden colours.</source>
        <translation>Sumar 128 elige uno de los 16 colores ocultos.</translation>
    </message>
    <message>
        <source>The clip box: left, top, right and bottom.</source>
        <translation>El recorte: izquierda, arriba, derecha y abajo.</translation>
    </message>
    <message>
        <source>The x at which a new line of text starts.</source>
        <translation>La x en la que empieza una nueva línea de texto.</translation>
    </message>
    <message>
        <source>The pen colour.</source>
        <translation>El color del lápiz.</translation>
    </message>
    <message>
        <source>The high four bits are the second colour of a fill pattern.</source>
        <translation>Los cuatro bits altos son el segundo color de un patrón de relleno.</translation>
    </message>
    <message>
        <source>The x and y of the text cursor.</source>
        <translation>La x y la y del cursor de texto.</translation>
    </message>
    <message>
        <source>The x and y of the camera, 2 bytes each.</source>
        <translation>La x y la y de la cámara, de 2 bytes cada una.</translation>
    </message>
    <message>
        <source>The screen mode.</source>
        <translation>El modo de pantalla.</translation>
    </message>
    <message>
        <source>1 and 2 stretch it across and down, and 3 gives 64×64. 5 to 7 mirror it, 129 to 131 flip it, and 133 to 135 turn it.</source>
        <translation>1 y 2 la estiran a lo ancho y a lo alto, y 3 da 64×64. De 5 a 7 la reflejan, de 129 a 131 la voltean y de 133 a 135 la giran.</translation>
    </message>
    <message>
        <source>Mouse and keyboard.</source>
        <translation>Ratón y teclado.</translation>
    </message>
    <message>
        <source>1 turns them on, for `stat(30)` to `stat(39)`. Add 2 to make the mouse&apos;s buttons those of `btn`, and 4 to lock the pointer.</source>
        <translation>1 los activa, para `stat(30)` a `stat(39)`. Suma 2 para que los botones del ratón sean los de `btn`, y 4 para capturar el puntero.</translation>
    </message>
    <message>
        <source>What is kept when the cart stops.</source>
        <translation>Lo que se conserva cuando el cartucho se detiene.</translation>
    </message>
    <message>
        <source>1 keeps the palettes, and `0x20` the fill pattern.</source>
        <translation>1 conserva las paletas, y `0x20` el patrón de relleno.</translation>
    </message>
    <message>
        <source>Pausing the sound.</source>
        <translation>La pausa del sonido.</translation>
    </message>
    <message>
        <source>1 halts it now, and 2 lets it play on in the pause menu.</source>
        <translation>1 lo detiene ahora, y 2 lo deja sonar en el menú de pausa.</translation>
    </message>
    <message>
        <source>1 keeps the next press of pause from opening the menu.</source>
        <translation>1 impide que la siguiente pulsación de pausa abra el menú.</translation>
    </message>
    <message>
        <source>The fill pattern, as `fillp` sets it.</source>
        <translation>El patrón de relleno, tal como lo fija `fillp`.</translation>
    </message>
    <message>
        <source>In the third byte, 1 makes it transparent, 2 puts it on sprites, and 4 uses the second palette for shapes.</source>
        <translation>En el tercer byte, 1 lo hace transparente, 2 lo aplica a los sprites y 4 usa la segunda paleta en las formas.</translation>
    </message>
    <message>
        <source>What a colour argument may carry.</source>
        <translation>Lo que puede llevar un argumento de color.</translation>
    </message>
    <message>
        <source>With 1 it may hold a fill pattern, and with 2 it may ask for the outside of a shape to be filled.</source>
        <translation>Con 1 puede llevar un patrón de relleno, y con 2 puede pedir que se rellene el exterior de una forma.</translation>
    </message>
    <message>
        <source>1 means that `line` has no last point to go on from.</source>
        <translation>1 significa que `line` no tiene un último punto desde el que seguir.</translation>
    </message>
    <message>
        <source>Switches for drawing and printing.</source>
        <translation>Interruptores de dibujo e impresión.</translation>
    </message>
    <message>
        <source>2 allows circles of even width, 4 drops the line break after `print`, and 8 makes `map` draw sprite 0.</source>
        <translation>2 permite círculos de ancho par, 4 quita el salto de línea tras `print` y 8 hace que `map` dibuje el sprite 0.</translation>
    </message>
    <message>
        <source>`0x10` makes reads out of range give the bytes from `0x5f59`, `0x20` turns off the PCM filter, `0x40` stops text from scrolling, and `0x80` wraps it.</source>
        <translation>`0x10` hace que las lecturas fuera de rango den los bytes desde `0x5f59`, `0x20` apaga el filtro PCM, `0x40` impide que el texto se desplace y `0x80` lo ajusta.</translation>
    </message>
    <message>
        <source>1 keeps PICO-8&apos;s editors from copying the cart over memory.</source>
        <translation>1 impide que los editores de PICO-8 copien el cartucho sobre la memoria.</translation>
    </message>
    <message>
        <source>The width and height at which `tline` wraps, in tiles.</source>
        <translation>El ancho y el alto en los que `tline` se repite, en casillas.</translation>
    </message>
    <message>
        <source>The x and y that `tline` adds, in tiles.</source>
        <translation>La x y la y que suma `tline`, en casillas.</translation>
    </message>
    <message>
        <source>The x and y at which the last `line` ended, 2 bytes each.</source>
        <translation>La x y la y en que terminó el último `line`, de 2 bytes cada una.</translation>
    </message>
    <message>
        <source>Half speed for sound, with a bit for each channel.</source>
        <translation>Media velocidad del sonido, con un bit por canal.</translation>
    </message>
    <message>
        <source>Reverb, with a bit for each channel.</source>
        <translation>Reverberación, con un bit por canal.</translation>
    </message>
    <message>
        <source>Distortion, with a bit for each channel.</source>
        <translation>Distorsión, con un bit por canal.</translation>
    </message>
    <message>
        <source>Dampening, with a bit for each channel.</source>
        <translation>Amortiguación, con un bit por canal.</translation>
    </message>
    <message>
        <source>The state of `rnd`.</source>
        <translation>El estado de `rnd`.</translation>
    </message>
    <message>
        <source>Putting these bytes back repeats the same random numbers.</source>
        <translation>Restaurar estos bytes repite los mismos números aleatorios.</translation>
    </message>
    <message>
        <source>The buttons that are held, a byte for each player.</source>
        <translation>Los botones pulsados, un byte por jugador.</translation>
    </message>
    <message>
        <source>Where the sprites are read from.</source>
        <translation>De dónde se leen los sprites.</translation>
    </message>
    <message>
        <source>0 is the sheet and `0x60` the screen. `0x80`, `0xa0`, `0xc0` and `0xe0` are in the upper memory.</source>
        <translation>0 es la hoja y `0x60` la pantalla. `0x80`, `0xa0`, `0xc0` y `0xe0` están en la memoria alta.</translation>
    </message>
    <message>
        <source>Where drawing goes.</source>
        <translation>Adónde va el dibujo.</translation>
    </message>
    <message>
        <source>Where the map starts, in pages of 256 bytes.</source>
        <translation>Dónde empieza el mapa, en páginas de 256 bytes.</translation>
    </message>
    <message>
        <source>It is `0x20` at first. From `0x80` on, the map is in the upper memory.</source>
        <translation>Al principio es `0x20`. A partir de `0x80`, el mapa está en la memoria alta.</translation>
    </message>
    <message>
        <source>The width of the map in tiles, where 0 is 256.</source>
        <translation>El ancho del mapa en casillas, donde 0 es 256.</translation>
    </message>
    <message>
        <source>The style that each `print` starts with, if 1 is set.</source>
        <translation>El estilo con que empieza cada `print`, si el 1 está activo.</translation>
    </message>
    <message>
        <source>Add 2 for padding, 4 wide, 8 tall, `0x10` a background, `0x20` inverted, `0x40` stripes, and `0x80` the custom font.</source>
        <translation>Suma 2 para margen, 4 ancho, 8 alto, `0x10` fondo, `0x20` invertido, `0x40` rayas y `0x80` la fuente personalizada.</translation>
    </message>
    <message>
        <source>The width of a character, and its height in the high four bits.</source>
        <translation>El ancho de un carácter, y su alto en los cuatro bits altos.</translation>
    </message>
    <message>
        <source>The width of a glyph, and the tab stops in the high four bits.</source>
        <translation>El ancho de un glifo, y las tabulaciones en los cuatro bits altos.</translation>
    </message>
    <message>
        <source>The x offset of text, and its y offset in the high four bits.</source>
        <translation>El desplazamiento del texto en x, y en y en los cuatro bits altos.</translation>
    </message>
    <message>
        <source>The frames until `btnp` first repeats.</source>
        <translation>Los fotogramas hasta que `btnp` se repite por primera vez.</translation>
    </message>
    <message>
        <source>0 stands for 15, and 255 for never.</source>
        <translation>0 equivale a 15, y 255 a nunca.</translation>
    </message>
    <message>
        <source>The frames between the repeats of `btnp`, where 0 is 4.</source>
        <translation>Los fotogramas entre repeticiones de `btnp`, donde 0 es 4.</translation>
    </message>
    <message>
        <source>The bits of a colour that drawing writes, and in the high four those that it reads.</source>
        <translation>Los bits de un color que el dibujo escribe y, en los cuatro altos, los que lee.</translation>
    </message>
    <message>
        <source>The mode for more than 16 colours.</source>
        <translation>El modo de más de 16 colores.</translation>
    </message>
    <message>
        <source>`0x10` gives the chosen scan lines the second palette, and `0x30` plus a colour turns that colour into a gradient of it.</source>
        <translation>`0x10` da la segunda paleta a las líneas elegidas, y `0x30` más un color convierte ese color en un degradado de ella.</translation>
    </message>
    <message>
        <source>The second palette, as `pal(a,b,2)` sets it.</source>
        <translation>La segunda paleta, tal como la fija `pal(a,b,2)`.</translation>
    </message>
    <message>
        <source>A bit for each scan line, for the mode in `0x5f5f`.</source>
        <translation>Un bit por línea de pantalla, para el modo de `0x5f5f`.</translation>
    </message>
    <message>
        <source>The 128 GPIO pins.</source>
        <translation>Los 128 pines GPIO.</translation>
    </message>
    <message>
        <source>A web export shares them with its page, as `pico8_gpio`.</source>
        <translation>Una exportación web los comparte con su página, como `pico8_gpio`.</translation>
    </message>
    <message>
        <source>The screen.</source>
        <translation>La pantalla.</translation>
    </message>
    <message>
        <source>A row is 64 bytes, and the left pixel of each pair is in the low four bits.</source>
        <translation>Una fila ocupa 64 bytes, y el píxel izquierdo de cada par va en los cuatro bits bajos.</translation>
    </message>
    <message>
        <source>The upper memory, which is free.</source>
        <translation>La memoria alta, que está libre.</translation>
    </message>
    <message>
        <source>It is kept over `load` and `run`. As numbers these addresses are negative, so mind the limits of loops.</source>
        <translation>Se conserva tras `load` y `run`. Como números, estas direcciones son negativas: cuidado con los límites de los bucles.</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Valores de stat</translation>
    </message>
    <message>
        <source>The memory that the cart&apos;s values take, in KiB out of 2048.</source>
        <translation>La memoria que ocupan los valores del cartucho, en KiB de 2048.</translation>
    </message>
    <message>
        <source>The CPU used so far in this frame, where 1 is all of it.</source>
        <translation>La CPU usada hasta ahora en este fotograma, donde 1 es toda.</translation>
    </message>
    <message>
        <source>The part of the CPU that PICO-8&apos;s own calls have used.</source>
        <translation>La parte de la CPU que han usado las llamadas de PICO-8.</translation>
    </message>
    <message>
        <source>The number of the current display.</source>
        <translation>El número de la pantalla actual.</translation>
    </message>
    <message>
        <source>The clipboard&apos;s text, once the player has pressed Ctrl+V.</source>
        <translation>El texto del portapapeles, una vez que el jugador ha pulsado Ctrl+V.</translation>
    </message>
    <message>
        <source>The version of PICO-8.</source>
        <translation>La versión de PICO-8.</translation>
    </message>
    <message>
        <source>The parameter that `load` or `run` was given.</source>
        <translation>El parámetro que recibió `load` o `run`.</translation>
    </message>
    <message>
        <source>The frame rate now.</source>
        <translation>Los fotogramas por segundo actuales.</translation>
    </message>
    <message>
        <source>The frame rate that the cart aims for.</source>
        <translation>Los fotogramas por segundo que busca el cartucho.</translation>
    </message>
    <message>
        <source>The frame rate of the host.</source>
        <translation>Los fotogramas por segundo del anfitrión.</translation>
    </message>
    <message>
        <source>How many displays there are.</source>
        <translation>Cuántas pantallas hay.</translation>
    </message>
    <message>
        <source>The box of the pause menu: left, top, right and bottom.</source>
        <translation>El recuadro del menú de pausa: izquierda, arriba, derecha y abajo.</translation>
    </message>
    <message>
        <source>Older and coarser forms of `stat(46)` to `stat(56)`.</source>
        <translation>Formas antiguas y menos precisas de `stat(46)` a `stat(56)`.</translation>
    </message>
    <message>
        <source>Whether a key is held, by the scancode in the second argument.</source>
        <translation>Si una tecla está pulsada, según el código del segundo argumento.</translation>
    </message>
    <message>
        <source>Whether a typed key is waiting.</source>
        <translation>Si hay una tecla escrita esperando.</translation>
    </message>
    <message>
        <source>It needs `poke(0x5f2d,1)`.</source>
        <translation>Necesita `poke(0x5f2d,1)`.</translation>
    </message>
    <message>
        <source>The next typed key, as a string.</source>
        <translation>La siguiente tecla escrita, como cadena.</translation>
    </message>
    <message>
        <source>The mouse&apos;s x.</source>
        <translation>La x del ratón.</translation>
    </message>
    <message>
        <source>The mouse&apos;s y.</source>
        <translation>La y del ratón.</translation>
    </message>
    <message>
        <source>The mouse&apos;s buttons: 1 left, 2 right and 4 middle.</source>
        <translation>Los botones del ratón: 1 izquierdo, 2 derecho y 4 central.</translation>
    </message>
    <message>
        <source>How far the mouse&apos;s wheel has turned.</source>
        <translation>Cuánto ha girado la rueda del ratón.</translation>
    </message>
    <message>
        <source>How far the mouse has moved, across and down.</source>
        <translation>Cuánto se ha movido el ratón, en horizontal y en vertical.</translation>
    </message>
    <message>
        <source>It needs the pointer locked, by `poke(0x5f2d,5)`.</source>
        <translation>Necesita el puntero capturado, con `poke(0x5f2d,5)`.</translation>
    </message>
    <message>
        <source>The sound on each of the channels 0 to 3, or -1.</source>
        <translation>El sonido de cada canal, del 0 al 3, o -1.</translation>
    </message>
    <message>
        <source>The note on each of the channels 0 to 3, or -1.</source>
        <translation>La nota de cada canal, del 0 al 3, o -1.</translation>
    </message>
    <message>
        <source>The pattern of the music that is playing.</source>
        <translation>El patrón de la música que suena.</translation>
    </message>
    <message>
        <source>How many patterns the music has played.</source>
        <translation>Cuántos patrones ha tocado la música.</translation>
    </message>
    <message>
        <source>How many ticks the music is into its pattern.</source>
        <translation>Cuántos tics lleva la música dentro de su patrón.</translation>
    </message>
    <message>
        <source>Whether music is playing.</source>
        <translation>Si está sonando música.</translation>
    </message>
    <message>
        <source>The date and time in UTC: year, month, day, hour, minute and second.</source>
        <translation>La fecha y hora en UTC: año, mes, día, hora, minuto y segundo.</translation>
    </message>
    <message>
        <source>The local date and time: year, month, day, hour, minute and second.</source>
        <translation>La fecha y hora locales: año, mes, día, hora, minuto y segundo.</translation>
    </message>
    <message>
        <source>The memory in use, with its garbage.</source>
        <translation>La memoria en uso, con su basura.</translation>
    </message>
    <message>
        <source>The label of the breadcrumb that `load` was given, or nil.</source>
        <translation>La etiqueta de regreso que recibió `load`, o nil.</translation>
    </message>
    <message>
        <source>The cart&apos;s id on the BBS, or nil.</source>
        <translation>El id del cartucho en la BBS, o nil.</translation>
    </message>
    <message>
        <source>The name of the web site that the cart runs on, or 0.</source>
        <translation>El nombre del sitio web en el que corre el cartucho, o 0.</translation>
    </message>
    <message>
        <source>How many PCM samples are still waiting to be played.</source>
        <translation>Cuántas muestras PCM quedan por sonar.</translation>
    </message>
    <message>
        <source>How many PCM samples a cart should keep waiting.</source>
        <translation>Cuántas muestras PCM debería mantener en espera un cartucho.</translation>
    </message>
    <message>
        <source>Whether the cart is being stepped frame by frame.</source>
        <translation>Si el cartucho avanza fotograma a fotograma.</translation>
    </message>
    <message>
        <source>Whether a dropped file has data left, for `serial(0x800)`.</source>
        <translation>Si a un archivo soltado le quedan datos, para `serial(0x800)`.</translation>
    </message>
    <message>
        <source>Whether a dropped picture has data left, for `serial(0x802)`.</source>
        <translation>Si a una imagen soltada le quedan datos, para `serial(0x802)`.</translation>
    </message>
    <message>
        <source>The current folder.</source>
        <translation>La carpeta actual.</translation>
    </message>
    <message>
        <source>Control codes</source>
        <translation>Códigos de control</translation>
    </message>
    <message>
        <source>Stops printing, with no line break.</source>
        <translation>Deja de imprimir, sin salto de línea.</translation>
    </message>
    <message>
        <source>Repeats the next character P times.</source>
        <translation>Repite P veces el siguiente carácter.</translation>
    </message>
    <message>
        <source>A parameter is one character: `0` to `9`, and then `a` for 10, `g` for 16, and so on.</source>
        <translation>Un parámetro es un solo carácter: de `0` a `9`, y luego `a` para 10, `g` para 16, y así.</translation>
    </message>
    <message>
        <source>Puts a background of colour P behind the text.</source>
        <translation>Pone un fondo de color P detrás del texto.</translation>
    </message>
    <message>
        <source>Moves right by P minus 16 pixels.</source>
        <translation>Avanza a la derecha P menos 16 píxeles.</translation>
    </message>
    <message>
        <source>Moves down by P minus 16 pixels.</source>
        <translation>Baja P menos 16 píxeles.</translation>
    </message>
    <message>
        <source>Moves right by P minus 16 pixels, and down by Q minus 16.</source>
        <translation>Avanza a la derecha P menos 16 píxeles, y baja Q menos 16.</translation>
    </message>
    <message>
        <source>Plays a sound: by its number, or the notes up to the next blank.</source>
        <translation>Toca un sonido: por su número, o las notas hasta el siguiente espacio.</translation>
    </message>
    <message>
        <source>Notes are `a` to `g`, with `#` or `-` and an octave, and `.` is a rest. `s`, `i`, `v` and `x` set speed, instrument, volume and effect.</source>
        <translation>Las notas son de `a` a `g`, con `#` o `-` y una octava, y `.` es un silencio. `s`, `i`, `v` y `x` fijan velocidad, instrumento, volumen y efecto.</translation>
    </message>
    <message>
        <source>Goes back by one character.</source>
        <translation>Retrocede un carácter.</translation>
    </message>
    <message>
        <source>Goes on to the next tab stop.</source>
        <translation>Avanza a la siguiente tabulación.</translation>
    </message>
    <message>
        <source>Starts a new line.</source>
        <translation>Empieza una línea nueva.</translation>
    </message>
    <message>
        <source>Draws the character C over the last one, as an accent.</source>
        <translation>Dibuja el carácter C sobre el anterior, como un acento.</translation>
    </message>
    <message>
        <source>It stands `P%4-2` pixels to the right of that, and `P\4-8` below.</source>
        <translation>Queda `P%4-2` píxeles a su derecha, y `P\4-8` por debajo.</translation>
    </message>
    <message>
        <source>Sets the colour of the text to P.</source>
        <translation>Pone el texto de color P.</translation>
    </message>
    <message>
        <source>Goes back to the start of the line.</source>
        <translation>Vuelve al principio de la línea.</translation>
    </message>
    <message>
        <source>Changes to the custom font, at `0x5600`.</source>
        <translation>Cambia a la fuente personalizada, en `0x5600`.</translation>
    </message>
    <message>
        <source>Changes to PICO-8&apos;s own font.</source>
        <translation>Cambia a la fuente de PICO-8.</translation>
    </message>
    <message>
        <source>Makes the text twice as wide.</source>
        <translation>Hace el texto el doble de ancho.</translation>
    </message>
    <message>
        <source>Makes the text twice as tall.</source>
        <translation>Hace el texto el doble de alto.</translation>
    </message>
    <message>
        <source>Draws wide or tall text in stripes.</source>
        <translation>Dibuja a rayas el texto ancho o alto.</translation>
    </message>
    <message>
        <source>Draws the text large and in dots, as on a pinball machine.</source>
        <translation>Dibuja el texto grande y con puntos, como en un pinball.</translation>
    </message>
    <message>
        <source>Inverts the text.</source>
        <translation>Invierte el texto.</translation>
    </message>
    <message>
        <source>Pads the background by a pixel, as at first.</source>
        <translation>Deja un píxel de margen en el fondo, como al principio.</translation>
    </message>
    <message>
        <source>Draws a solid background.</source>
        <translation>Dibuja un fondo sólido.</translation>
    </message>
    <message>
        <source>Wraps the text at the edge of the screen.</source>
        <translation>Ajusta el texto en el borde de la pantalla.</translation>
    </message>
    <message>
        <source>Underlines the text.</source>
        <translation>Subraya el texto.</translation>
    </message>
    <message>
        <source>Outlines the text in colour P.</source>
        <translation>Contornea el texto con el color P.</translation>
    </message>
    <message>
        <source>HH is two hexadecimal digits, with a bit for each of the eight neighbours of a pixel.</source>
        <translation>HH son dos dígitos hexadecimales, con un bit por cada uno de los ocho vecinos de un píxel.</translation>
    </message>
    <message>
        <source>Turns off the style C, such as `w` or `i`.</source>
        <translation>Desactiva el estilo C, como `w` o `i`.</translation>
    </message>
    <message>
        <source>Waits: 1 is one frame, and each digit up to 9 is twice as long.</source>
        <translation>Espera: 1 es un fotograma, y cada dígito hasta el 9 dura el doble.</translation>
    </message>
    <message>
        <source>Waits P frames after each character.</source>
        <translation>Espera P fotogramas tras cada carácter.</translation>
    </message>
    <message>
        <source>Clears the screen to colour P, and goes to its corner.</source>
        <translation>Borra la pantalla con el color P, y va a su esquina.</translation>
    </message>
    <message>
        <source>Makes this place home, where new lines start.</source>
        <translation>Hace de este lugar el origen, donde empiezan las líneas nuevas.</translation>
    </message>
    <message>
        <source>Goes home.</source>
        <translation>Va al origen.</translation>
    </message>
    <message>
        <source>Goes to 4 times P across, and 4 times Q down.</source>
        <translation>Va a 4 veces P en horizontal, y 4 veces Q en vertical.</translation>
    </message>
    <message>
        <source>Wraps the text at 4 times P pixels.</source>
        <translation>Ajusta el texto a 4 veces P píxeles.</translation>
    </message>
    <message>
        <source>Puts a tab stop every 4 times P pixels.</source>
        <translation>Pone una tabulación cada 4 veces P píxeles.</translation>
    </message>
    <message>
        <source>Makes each character P pixels wide.</source>
        <translation>Hace cada carácter de P píxeles de ancho.</translation>
    </message>
    <message>
        <source>Makes each character P pixels high.</source>
        <translation>Hace cada carácter de P píxeles de alto.</translation>
    </message>
    <message>
        <source>Draws a glyph of its own, from 16 hexadecimal digits.</source>
        <translation>Dibuja un glifo propio, a partir de 16 dígitos hexadecimales.</translation>
    </message>
    <message>
        <source>Each pair is a row of 8 pixels, with bit 0 at the left.</source>
        <translation>Cada par es una fila de 8 píxeles, con el bit 0 a la izquierda.</translation>
    </message>
    <message>
        <source>Draws a glyph of its own, from 8 bytes.</source>
        <translation>Dibuja un glifo propio, a partir de 8 bytes.</translation>
    </message>
    <message>
        <source>As `\^:`, but with padding.</source>
        <translation>Como `\^:`, pero con margen.</translation>
    </message>
    <message>
        <source>As `\^.`, but with padding.</source>
        <translation>Como `\^.`, pero con margen.</translation>
    </message>
    <message>
        <source>Writes the next NNNN bytes to the address AAAA, both in hexadecimal.</source>
        <translation>Escribe los siguientes NNNN bytes en la dirección AAAA, ambos en hexadecimal.</translation>
    </message>
    <message>
        <source>Writes the rest of the string to the address AAAA, in hexadecimal.</source>
        <translation>Escribe el resto de la cadena en la dirección AAAA, en hexadecimal.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Bucle</translation>
    </message>
    <message>
        <source>Define it, and it runs once when the cart starts.</source>
        <translation>Defínela y se ejecutará una vez al iniciarse el cartucho.</translation>
    </message>
    <message>
        <source>It comes after all the code of the top level, so it can use functions from any tab.</source>
        <translation>Va después de todo el código del nivel superior, así que puede usar funciones de cualquier pestaña.</translation>
    </message>
    <message>
        <source>its own work counts in the first frame</source>
        <translation>su propio trabajo cuenta en el primer fotograma</translation>
    </message>
    <message>
        <source>Define it to move the game on, 30 times a second.</source>
        <translation>Defínela para hacer avanzar el juego, 30 veces por segundo.</translation>
    </message>
    <message>
        <source>When frames take too long it runs twice for each `_draw`, so that the game keeps its pace.</source>
        <translation>Si los fotogramas tardan demasiado, se ejecuta dos veces por cada `_draw` para que el juego mantenga el ritmo.</translation>
    </message>
    <message>
        <source>with `_draw`, it must fit in 279,620 cycles</source>
        <translation>junto con `_draw`, debe caber en 279 620 ciclos</translation>
    </message>
    <message>
        <source>Define it in place of `_update` to run 60 times a second.</source>
        <translation>Defínela en lugar de `_update` para que se ejecute 60 veces por segundo.</translation>
    </message>
    <message>
        <source>with `_draw`, it must fit in 139,810 cycles</source>
        <translation>junto con `_draw`, debe caber en 139 810 ciclos</translation>
    </message>
    <message>
        <source>Define it to paint the screen after each update.</source>
        <translation>Defínela para pintar la pantalla tras cada actualización.</translation>
    </message>
    <message>
        <source>It is skipped when the game falls behind, so keep the game&apos;s rules out of it.</source>
        <translation>Se omite cuando el juego se atrasa, así que no pongas en ella las reglas del juego.</translation>
    </message>
    <message>
        <source>shares the frame&apos;s cycles with the update</source>
        <translation>comparte los ciclos del fotograma con la actualización</translation>
    </message>
    <message>
        <source>Shows what has been drawn and waits for the next frame.</source>
        <translation>Muestra lo que se ha dibujado y espera al siguiente fotograma.</translation>
    </message>
    <message>
        <source>It is for carts that run a loop of their own and have no `_draw`.</source>
        <translation>Es para cartuchos que ejecutan su propio bucle y no tienen `_draw`.</translation>
    </message>
    <message>
        <source>gives up the rest of the frame</source>
        <translation>cede el resto del fotograma</translation>
    </message>
    <message>
        <source>Keeps an unfinished frame off the screen until the next `flip`.</source>
        <translation>Evita que se muestre un fotograma sin terminar hasta el siguiente `flip`.</translation>
    </message>
    <message>
        <source>nothing extra</source>
        <translation>nada adicional</translation>
    </message>
    <message>
        <source>The seconds since the cart started.</source>
        <translation>Los segundos desde que se inició el cartucho.</translation>
    </message>
    <message>
        <source>It counts updates and not the clock, so it stands still within a frame.</source>
        <translation>Cuenta actualizaciones y no el reloj, así que no avanza dentro de un fotograma.</translation>
    </message>
    <message>
        <source>Short for `time`: the seconds since the cart started.</source>
        <translation>Abreviatura de `time`: los segundos desde que se inició el cartucho.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>Fills the screen with one colour.</source>
        <translation>Rellena la pantalla de un color.</translation>
    </message>
    <message>
        <source>It also removes the clip box and puts the text cursor at the top left.</source>
        <translation>También quita el área de recorte y pone el cursor de texto arriba a la izquierda.</translation>
    </message>
    <message>
        <source>0 to 15; black if left out</source>
        <translation>de 0 a 15; negro si se omite</translation>
    </message>
    <message>
        <source>2,048 cycles</source>
        <translation>2048 ciclos</translation>
    </message>
    <message>
        <source>Draws one pixel.</source>
        <translation>Dibuja un píxel.</translation>
    </message>
    <message>
        <source>where, from 0 to 127 with the camera at rest</source>
        <translation>dónde, de 0 a 127 con la cámara en el origen</translation>
    </message>
    <message>
        <source>0 to 15; the pen if left out</source>
        <translation>de 0 a 15; el color actual si se omite</translation>
    </message>
    <message>
        <source>The colour of a pixel of the screen.</source>
        <translation>El color de un píxel de la pantalla.</translation>
    </message>
    <message>
        <source>It is 0 off the screen and outside the clip box.</source>
        <translation>Es 0 fuera de la pantalla y del área de recorte.</translation>
    </message>
    <message>
        <source>where; the camera counts</source>
        <translation>dónde; la cámara influye</translation>
    </message>
    <message>
        <source>Draws a straight line, both ends included.</source>
        <translation>Dibuja una línea recta, con ambos extremos incluidos.</translation>
    </message>
    <message>
        <source>`line(x,y)` goes on from the end of the last line, and `line()` forgets that end.</source>
        <translation>`line(x,y)` sigue desde el final de la última línea, y `line()` olvida ese final.</translation>
    </message>
    <message>
        <source>one end</source>
        <translation>un extremo</translation>
    </message>
    <message>
        <source>the other end</source>
        <translation>el otro extremo</translation>
    </message>
    <message>
        <source>1 cycle a pixel; 1 for every 8 if it is level or upright</source>
        <translation>1 ciclo por píxel; 1 por cada 8 si es horizontal o vertical</translation>
    </message>
    <message>
        <source>Draws the outline of a rectangle between two corners.</source>
        <translation>Dibuja el contorno de un rectángulo entre dos esquinas.</translation>
    </message>
    <message>
        <source>one corner</source>
        <translation>una esquina</translation>
    </message>
    <message>
        <source>the opposite corner, which is included</source>
        <translation>la esquina opuesta, que se incluye</translation>
    </message>
    <message>
        <source>1 cycle for every 8 pixels drawn</source>
        <translation>1 ciclo por cada 8 píxeles dibujados</translation>
    </message>
    <message>
        <source>Fills a rectangle between two corners.</source>
        <translation>Rellena un rectángulo entre dos esquinas.</translation>
    </message>
    <message>
        <source>1 cycle for every 8 pixels: 2,048 for the whole screen</source>
        <translation>1 ciclo por cada 8 píxeles: 2048 para toda la pantalla</translation>
    </message>
    <message>
        <source>Draws the outline of a rectangle with round corners.</source>
        <translation>Dibuja el contorno de un rectángulo de esquinas redondeadas.</translation>
    </message>
    <message>
        <source>Unlike `rect`, it takes a size and not a second corner.</source>
        <translation>A diferencia de `rect`, recibe un tamaño y no una segunda esquina.</translation>
    </message>
    <message>
        <source>the top left</source>
        <translation>la esquina superior izquierda</translation>
    </message>
    <message>
        <source>the size in pixels</source>
        <translation>el tamaño en píxeles</translation>
    </message>
    <message>
        <source>the radius of the corners; 0 if left out</source>
        <translation>el radio de las esquinas; 0 si se omite</translation>
    </message>
    <message>
        <source>about 1 cycle a pixel of the outline</source>
        <translation>cerca de 1 ciclo por píxel del contorno</translation>
    </message>
    <message>
        <source>Fills a rectangle with round corners.</source>
        <translation>Rellena un rectángulo de esquinas redondeadas.</translation>
    </message>
    <message>
        <source>Unlike `rectfill`, it takes a size and not a second corner.</source>
        <translation>A diferencia de `rectfill`, recibe un tamaño y no una segunda esquina.</translation>
    </message>
    <message>
        <source>about 1 cycle for every 8 pixels</source>
        <translation>cerca de 1 ciclo por cada 8 píxeles</translation>
    </message>
    <message>
        <source>Draws the outline of a circle.</source>
        <translation>Dibuja el contorno de un círculo.</translation>
    </message>
    <message>
        <source>the centre</source>
        <translation>el centro</translation>
    </message>
    <message>
        <source>the radius; nothing is drawn if it is negative</source>
        <translation>el radio; si es negativo no se dibuja nada</translation>
    </message>
    <message>
        <source>about 7 cycles for each pixel of radius: 56 at radius 8</source>
        <translation>unos 7 ciclos por píxel de radio: 56 con radio 8</translation>
    </message>
    <message>
        <source>Fills a circle.</source>
        <translation>Rellena un círculo.</translation>
    </message>
    <message>
        <source>38 cycles at radius 8, 128 at 16, 700 at 40</source>
        <translation>38 ciclos con radio 8, 128 con 16, 700 con 40</translation>
    </message>
    <message>
        <source>Draws the outline of the ellipse that fits a rectangle.</source>
        <translation>Dibuja el contorno de la elipse inscrita en un rectángulo.</translation>
    </message>
    <message>
        <source>one corner of the rectangle</source>
        <translation>una esquina del rectángulo</translation>
    </message>
    <message>
        <source>the opposite corner</source>
        <translation>la esquina opuesta</translation>
    </message>
    <message>
        <source>1.25 cycles a pixel of the outline, clipped or not</source>
        <translation>1.25 ciclos por píxel del contorno, esté recortado o no</translation>
    </message>
    <message>
        <source>Fills the ellipse that fits a rectangle.</source>
        <translation>Rellena la elipse inscrita en un rectángulo.</translation>
    </message>
    <message>
        <source>1 cycle for every 8 pixels, and 1 for every 4 of the outline</source>
        <translation>1 ciclo por cada 8 píxeles, y 1 por cada 4 del contorno</translation>
    </message>
    <message>
        <source>Writes text, and returns the x at which it ends.</source>
        <translation>Escribe texto y devuelve la x en la que termina.</translation>
    </message>
    <message>
        <source>`print(text,col)` writes at the text cursor. `?` is short for it, needs no brackets and takes the rest of the line.</source>
        <translation>`print(text,col)` escribe en el cursor de texto. `?` es su abreviatura: no necesita paréntesis y toma el resto de la línea.</translation>
    </message>
    <message>
        <source>any value; control codes such as `\f8` change its look</source>
        <translation>cualquier valor; los códigos de control como `\f8` cambian su aspecto</translation>
    </message>
    <message>
        <source>the top left; the text cursor if left out</source>
        <translation>la esquina superior izquierda; el cursor de texto si se omite</translation>
    </message>
    <message>
        <source>76 cycles, and 36 for each character</source>
        <translation>76 ciclos, y 36 por cada carácter</translation>
    </message>
    <message>
        <source>Sets where `print` writes next, and returns the old place and pen.</source>
        <translation>Fija dónde escribirá `print` y devuelve la posición y el color anteriores.</translation>
    </message>
    <message>
        <source>in pixels; the top left if left out</source>
        <translation>en píxeles; arriba a la izquierda si se omite</translation>
    </message>
    <message>
        <source>becomes the pen</source>
        <translation>pasa a ser el color actual</translation>
    </message>
    <message>
        <source>Sets the pen, the colour of calls that name none, and returns the old one.</source>
        <translation>Fija el color actual, el de las llamadas que no indican ninguno, y devuelve el anterior.</translation>
    </message>
    <message>
        <source>0 to 15, plus 16 times the second colour of a fill pattern; 6 if left out</source>
        <translation>de 0 a 15, más 16 veces el segundo color de un patrón de relleno; 6 si se omite</translation>
    </message>
    <message>
        <source>Shifts all drawing, so that this point is at the top left of the screen.</source>
        <translation>Desplaza todo el dibujo para que este punto quede arriba a la izquierda de la pantalla.</translation>
    </message>
    <message>
        <source>It returns the old position.</source>
        <translation>Devuelve la posición anterior.</translation>
    </message>
    <message>
        <source>in pixels; 0 if left out</source>
        <translation>en píxeles; 0 si se omite</translation>
    </message>
    <message>
        <source>Keeps all drawing inside a box, and returns the old box.</source>
        <translation>Limita todo el dibujo a un área y devuelve el área anterior.</translation>
    </message>
    <message>
        <source>`clip()` opens the whole screen again.</source>
        <translation>`clip()` vuelve a abrir toda la pantalla.</translation>
    </message>
    <message>
        <source>the top left, in screen pixels whatever the camera</source>
        <translation>la esquina superior izquierda, en píxeles de pantalla sin importar la cámara</translation>
    </message>
    <message>
        <source>the size</source>
        <translation>el tamaño</translation>
    </message>
    <message>
        <source>true to stay inside the present box as well</source>
        <translation>true para quedarse también dentro del área actual</translation>
    </message>
    <message>
        <source>nothing extra, and what is clipped away is mostly free</source>
        <translation>nada adicional, y lo recortado casi siempre es gratis</translation>
    </message>
    <message>
        <source>Makes one colour come out as another.</source>
        <translation>Hace que un color salga como otro.</translation>
    </message>
    <message>
        <source>`pal()` undoes every swap, and `pal(table,palette)` makes several at once.</source>
        <translation>`pal()` deshace todos los cambios, y `pal(table,palette)` hace varios a la vez.</translation>
    </message>
    <message>
        <source>the colour that is asked for</source>
        <translation>el color que se pide</translation>
    </message>
    <message>
        <source>the colour that appears; for the display also the hidden ones, 128 to 143</source>
        <translation>el color que aparece; para la pantalla, también los ocultos, de 128 a 143</translation>
    </message>
    <message>
        <source>0 for what is drawn from now on, 1 for the whole display, 2 for fill patterns</source>
        <translation>0 para lo que se dibuje a partir de ahora, 1 para toda la pantalla, 2 para los patrones de relleno</translation>
    </message>
    <message>
        <source>nothing extra; 4 cycles for each entry of a table</source>
        <translation>nada adicional; 4 ciclos por cada entrada de una tabla</translation>
    </message>
    <message>
        <source>Chooses the colours that sprites and the map leave undrawn.</source>
        <translation>Elige los colores que los sprites y el mapa dejan sin dibujar.</translation>
    </message>
    <message>
        <source>`palt()` goes back to black alone. `palt(bits)` sets all 16, with the highest bit for colour 0.</source>
        <translation>`palt()` vuelve a dejar solo el negro. `palt(bits)` fija los 16, con el bit más alto para el color 0.</translation>
    </message>
    <message>
        <source>0 to 15</source>
        <translation>de 0 a 15</translation>
    </message>
    <message>
        <source>true for transparent, false for solid</source>
        <translation>true para transparente, false para opaco</translation>
    </message>
    <message>
        <source>nothing extra; 4 cycles for a bit mask</source>
        <translation>nada adicional; 4 ciclos con una máscara de bits</translation>
    </message>
    <message>
        <source>Sets the 4×4 pattern with which shapes are drawn.</source>
        <translation>Fija el patrón de 4×4 con el que se dibujan las formas.</translation>
    </message>
    <message>
        <source>`fillp()` goes back to solid. Glyphs such as `▒` and `░` are ready-made patterns.</source>
        <translation>`fillp()` vuelve al relleno sólido. Glifos como `▒` y `░` son patrones ya hechos.</translation>
    </message>
    <message>
        <source>16 bits from the top left, each set one in the second colour; add 0.5 to leave those clear</source>
        <translation>16 bits desde arriba a la izquierda; los que están a 1 van en el segundo color; suma 0.5 para dejarlos transparentes</translation>
    </message>
    <message>
        <source>nothing extra, now or when drawing</source>
        <translation>nada adicional, ni ahora ni al dibujar</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Draws a sprite, or a block of them.</source>
        <translation>Dibuja un sprite o un bloque de sprites.</translation>
    </message>
    <message>
        <source>0 to 255; the top left one of a block</source>
        <translation>de 0 a 255; en un bloque, el de arriba a la izquierda</translation>
    </message>
    <message>
        <source>the top left on the screen</source>
        <translation>la esquina superior izquierda en la pantalla</translation>
    </message>
    <message>
        <source>the size in sprites, fractions allowed; give both or neither</source>
        <translation>el tamaño en sprites, admite fracciones; indica ambos o ninguno</translation>
    </message>
    <message>
        <source>true to mirror left and right</source>
        <translation>true para voltearlo horizontalmente</translation>
    </message>
    <message>
        <source>true to turn it upside down</source>
        <translation>true para voltearlo verticalmente</translation>
    </message>
    <message>
        <source>2 cycles a pixel: 128 for one sprite</source>
        <translation>2 ciclos por píxel: 128 para un sprite</translation>
    </message>
    <message>
        <source>Draws any rectangle of the sprite sheet, stretched to any size.</source>
        <translation>Dibuja cualquier rectángulo de la hoja de sprites, estirado a cualquier tamaño.</translation>
    </message>
    <message>
        <source>its top left on the sheet, in pixels</source>
        <translation>su esquina superior izquierda en la hoja, en píxeles</translation>
    </message>
    <message>
        <source>its size on the sheet</source>
        <translation>su tamaño en la hoja</translation>
    </message>
    <message>
        <source>the size on the screen; unstretched if left out</source>
        <translation>el tamaño en la pantalla; sin estirar si se omite</translation>
    </message>
    <message>
        <source>2 cycles for each pixel on the screen</source>
        <translation>2 ciclos por cada píxel en la pantalla</translation>
    </message>
    <message>
        <source>The colour of a pixel of the sprite sheet.</source>
        <translation>El color de un píxel de la hoja de sprites.</translation>
    </message>
    <message>
        <source>0 to 127; outside that the colour is 0</source>
        <translation>de 0 a 127; fuera de ahí el color es 0</translation>
    </message>
    <message>
        <source>Changes a pixel of the sprite sheet, until the cart is run again.</source>
        <translation>Cambia un píxel de la hoja de sprites, hasta que se vuelva a ejecutar el cartucho.</translation>
    </message>
    <message>
        <source>0 to 127</source>
        <translation>de 0 a 127</translation>
    </message>
    <message>
        <source>Whether a sprite has a flag; or else all its flags, as the bits of a number.</source>
        <translation>Indica si un sprite tiene un flag; o bien da todos sus flags, como los bits de un número.</translation>
    </message>
    <message>
        <source>the sprite, 0 to 255</source>
        <translation>el sprite, de 0 a 255</translation>
    </message>
    <message>
        <source>0 to 7</source>
        <translation>de 0 a 7</translation>
    </message>
    <message>
        <source>Changes one flag of a sprite, or all eight.</source>
        <translation>Cambia un flag de un sprite, o los ocho.</translation>
    </message>
    <message>
        <source>0 to 7; leave it out to set them all from a number</source>
        <translation>de 0 a 7; omítelo para fijarlos todos con un número</translation>
    </message>
    <message>
        <source>true or false for one flag, 0 to 255 for all</source>
        <translation>true o false para un flag, de 0 a 255 para todos</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Draws a part of the map, leaving out cells that hold sprite 0.</source>
        <translation>Dibuja una parte del mapa, omitiendo las celdas que tienen el sprite 0.</translation>
    </message>
    <message>
        <source>the top left cell</source>
        <translation>la celda superior izquierda</translation>
    </message>
    <message>
        <source>where that goes on the screen, in pixels</source>
        <translation>dónde va en la pantalla, en píxeles</translation>
    </message>
    <message>
        <source>the size in cells; the whole map if left out</source>
        <translation>el tamaño en celdas; todo el mapa si se omite</translation>
    </message>
    <message>
        <source>only sprites that have any of these flag bits</source>
        <translation>solo los sprites que tengan alguno de estos bits de flags</translation>
    </message>
    <message>
        <source>128 cycles for each cell on the screen that is not empty</source>
        <translation>128 ciclos por cada celda no vacía en la pantalla</translation>
    </message>
    <message>
        <source>The old name of `map`.</source>
        <translation>El nombre antiguo de `map`.</translation>
    </message>
    <message>
        <source>The sprite in a cell of the map.</source>
        <translation>El sprite de una celda del mapa.</translation>
    </message>
    <message>
        <source>in cells, not pixels; outside the map the sprite is 0</source>
        <translation>en celdas, no en píxeles; fuera del mapa el sprite es 0</translation>
    </message>
    <message>
        <source>Puts a sprite in a cell of the map, until the cart is run again.</source>
        <translation>Pone un sprite en una celda del mapa, hasta que se vuelva a ejecutar el cartucho.</translation>
    </message>
    <message>
        <source>Rows 32 to 63 share their memory with sprites 128 to 255.</source>
        <translation>Las filas 32 a 63 comparten memoria con los sprites 128 a 255.</translation>
    </message>
    <message>
        <source>in cells, not pixels</source>
        <translation>en celdas, no en píxeles</translation>
    </message>
    <message>
        <source>Draws a line that takes its colours from a path across the map.</source>
        <translation>Dibuja una línea que toma sus colores de un recorrido por el mapa.</translation>
    </message>
    <message>
        <source>Many of them side by side make turned sprites and floors in perspective.</source>
        <translation>Muchas de ellas juntas forman sprites girados y suelos en perspectiva.</translation>
    </message>
    <message>
        <source>the start on the screen</source>
        <translation>el inicio en la pantalla</translation>
    </message>
    <message>
        <source>the end on the screen</source>
        <translation>el final en la pantalla</translation>
    </message>
    <message>
        <source>the start on the map, in cells</source>
        <translation>el inicio en el mapa, en celdas</translation>
    </message>
    <message>
        <source>the step on the map for each pixel; 1/8 and 0 if left out</source>
        <translation>el paso en el mapa por cada píxel; 1/8 y 0 si se omite</translation>
    </message>
    <message>
        <source>4 cycles a pixel</source>
        <translation>4 ciclos por píxel</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Whether a button is held down.</source>
        <translation>Indica si un botón se mantiene pulsado.</translation>
    </message>
    <message>
        <source>`btn()` gives the buttons of the first two players as the bits of a number.</source>
        <translation>`btn()` da los botones de los dos primeros jugadores como los bits de un número.</translation>
    </message>
    <message>
        <source>`⬅️` 0, `➡️` 1, `⬆️` 2, `⬇️` 3, `🅾️` 4, `❎` 5</source>
        <translation>`⬅️` 0, `➡️` 1, `⬆️` 2, `⬇️` 3, `🅾️` 4, `❎` 5</translation>
    </message>
    <message>
        <source>0 to 7; the first if left out</source>
        <translation>de 0 a 7; el primero si se omite</translation>
    </message>
    <message>
        <source>8 cycles</source>
        <translation>8 ciclos</translation>
    </message>
    <message>
        <source>Whether a button was pressed just now.</source>
        <translation>Indica si un botón se acaba de pulsar.</translation>
    </message>
    <message>
        <source>A held button counts again after half a second, and then about 7 times a second. `poke(0x5f5c,255)` stops that.</source>
        <translation>Un botón mantenido vuelve a contar tras medio segundo, y luego unas 7 veces por segundo. `poke(0x5f5c,255)` lo evita.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Plays a sound effect.</source>
        <translation>Reproduce un efecto de sonido.</translation>
    </message>
    <message>
        <source>0 to 63; -1 stops the channel, and -2 lets its loop run out</source>
        <translation>de 0 a 63; -1 detiene el canal y -2 deja que termine su bucle</translation>
    </message>
    <message>
        <source>0 to 3; -1 or none picks a free one, and -2 stops this sound wherever it plays</source>
        <translation>de 0 a 3; con -1 o sin valor elige uno libre, y -2 detiene este sonido dondequiera que suene</translation>
    </message>
    <message>
        <source>the first note, 0 to 31</source>
        <translation>la primera nota, de 0 a 31</translation>
    </message>
    <message>
        <source>how many notes to play</source>
        <translation>cuántas notas reproducir</translation>
    </message>
    <message>
        <source>Plays the music from a pattern on.</source>
        <translation>Reproduce la música a partir de un patrón.</translation>
    </message>
    <message>
        <source>0 to 63; -1 stops the music</source>
        <translation>de 0 a 63; -1 detiene la música</translation>
    </message>
    <message>
        <source>how long it fades in or out, in milliseconds</source>
        <translation>cuánto dura el fundido de entrada o de salida, en milisegundos</translation>
    </message>
    <message>
        <source>those that `sfx` should leave to the music, as bits: 7 for the first three</source>
        <translation>los que `sfx` debe dejar a la música, como bits: 7 para los tres primeros</translation>
    </message>
    <message>
        <source>Maths</source>
        <translation>Matemáticas</translation>
    </message>
    <message>
        <source>Rounds down to a whole number, so that -1.5 becomes -2.</source>
        <translation>Redondea hacia abajo a un entero, de modo que -1.5 da -2.</translation>
    </message>
    <message>
        <source>`x\1` does the same.</source>
        <translation>`x\1` hace lo mismo.</translation>
    </message>
    <message>
        <source>1 cycle less than a bare call</source>
        <translation>1 ciclo menos que una llamada simple</translation>
    </message>
    <message>
        <source>Rounds up to a whole number.</source>
        <translation>Redondea hacia arriba a un entero.</translation>
    </message>
    <message>
        <source>A number without its sign.</source>
        <translation>Un número sin su signo.</translation>
    </message>
    <message>
        <source>-1 for a negative number, and otherwise 1, even for 0.</source>
        <translation>-1 para un número negativo; si no, 1, incluso para 0.</translation>
    </message>
    <message>
        <source>The smaller of two numbers.</source>
        <translation>El menor de dos números.</translation>
    </message>
    <message>
        <source>0 if left out</source>
        <translation>0 si se omite</translation>
    </message>
    <message>
        <source>The larger of two numbers.</source>
        <translation>El mayor de dos números.</translation>
    </message>
    <message>
        <source>The middle one of three numbers, which keeps a value between two limits.</source>
        <translation>El intermedio de tres números, lo que mantiene un valor entre dos límites.</translation>
    </message>
    <message>
        <source>The square root; 0 for a negative number.</source>
        <translation>La raíz cuadrada; 0 para un número negativo.</translation>
    </message>
    <message>
        <source>Numbers end at 32767, so the square of a distance over 181 overflows before it gets here.</source>
        <translation>Los números acaban en 32767, así que el cuadrado de una distancia mayor que 181 se desborda antes de llegar aquí.</translation>
    </message>
    <message>
        <source>28 cycles</source>
        <translation>28 ciclos</translation>
    </message>
    <message>
        <source>The cosine of an angle.</source>
        <translation>El coseno de un ángulo.</translation>
    </message>
    <message>
        <source>in turns: 1 is a full circle</source>
        <translation>en vueltas: 1 es un círculo completo</translation>
    </message>
    <message>
        <source>The sine of an angle, upside down to suit the screen: `sin(0.25)` is -1.</source>
        <translation>El seno de un ángulo, invertido para ajustarse a la pantalla: `sin(0.25)` es -1.</translation>
    </message>
    <message>
        <source>The angle of a direction, from 0 to 1, as `cos` and `sin` take it.</source>
        <translation>El ángulo de una dirección, de 0 a 1, tal como lo reciben `cos` y `sin`.</translation>
    </message>
    <message>
        <source>the direction; x comes first, unlike in most languages</source>
        <translation>la dirección; x va primero, al contrario que en la mayoría de los lenguajes</translation>
    </message>
    <message>
        <source>A random number from 0 up to but short of the limit, with a fraction.</source>
        <translation>Un número aleatorio con decimales, desde 0 hasta el límite, sin incluirlo.</translation>
    </message>
    <message>
        <source>1 if left out; or a list, to pick one of its items</source>
        <translation>1 si se omite; o una lista, para elegir uno de sus elementos</translation>
    </message>
    <message>
        <source>Restarts the random numbers, so that the same seed gives the same ones.</source>
        <translation>Reinicia los números aleatorios, de modo que la misma semilla dé los mismos.</translation>
    </message>
    <message>
        <source>16 cycles</source>
        <translation>16 ciclos</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bits</translation>
    </message>
    <message>
        <source>The bits that are set in both numbers.</source>
        <translation>Los bits que están a 1 en ambos números.</translation>
    </message>
    <message>
        <source>2 cycles less than a bare call; `a&amp;b` takes 1 in all</source>
        <translation>2 ciclos menos que una llamada simple; `a&amp;b` usa 1 en total</translation>
    </message>
    <message>
        <source>The bits that are set in either number.</source>
        <translation>Los bits que están a 1 en cualquiera de los dos números.</translation>
    </message>
    <message>
        <source>2 cycles less than a bare call; `a|b` takes 1 in all</source>
        <translation>2 ciclos menos que una llamada simple; `a|b` usa 1 en total</translation>
    </message>
    <message>
        <source>The bits that are set in just one of the numbers.</source>
        <translation>Los bits que están a 1 en solo uno de los números.</translation>
    </message>
    <message>
        <source>2 cycles less than a bare call; `a^^b` takes 1 in all</source>
        <translation>2 ciclos menos que una llamada simple; `a^^b` usa 1 en total</translation>
    </message>
    <message>
        <source>Flips all 32 bits, those of the fraction too.</source>
        <translation>Invierte los 32 bits, también los de la parte fraccionaria.</translation>
    </message>
    <message>
        <source>1 cycle less than a bare call; `~x` takes 1 in all</source>
        <translation>1 ciclo menos que una llamada simple; `~x` usa 1 en total</translation>
    </message>
    <message>
        <source>Shifts the bits left, doubling the number n times.</source>
        <translation>Desplaza los bits a la izquierda, duplicando el número n veces.</translation>
    </message>
    <message>
        <source>2 cycles less than a bare call; `x&lt;&lt;n` takes 1 in all</source>
        <translation>2 ciclos menos que una llamada simple; `x&lt;&lt;n` usa 1 en total</translation>
    </message>
    <message>
        <source>Shifts the bits right and keeps the sign, halving the number n times.</source>
        <translation>Desplaza los bits a la derecha y conserva el signo, dividiendo el número entre dos n veces.</translation>
    </message>
    <message>
        <source>2 cycles less than a bare call; `x&gt;&gt;n` takes 1 in all</source>
        <translation>2 ciclos menos que una llamada simple; `x&gt;&gt;n` usa 1 en total</translation>
    </message>
    <message>
        <source>Shifts the bits right, bringing in zeros.</source>
        <translation>Desplaza los bits a la derecha y rellena con ceros.</translation>
    </message>
    <message>
        <source>2 cycles less than a bare call; `x&gt;&gt;&gt;n` takes 1 in all</source>
        <translation>2 ciclos menos que una llamada simple; `x&gt;&gt;&gt;n` usa 1 en total</translation>
    </message>
    <message>
        <source>Turns all 32 bits left: those that fall out come back on the right.</source>
        <translation>Rota los 32 bits a la izquierda: los que salen vuelven por la derecha.</translation>
    </message>
    <message>
        <source>2 cycles less than a bare call; `x&lt;&lt;&gt;n` takes 1 in all</source>
        <translation>2 ciclos menos que una llamada simple; `x&lt;&lt;&gt;n` usa 1 en total</translation>
    </message>
    <message>
        <source>Turns all 32 bits right: those that fall out come back on the left.</source>
        <translation>Rota los 32 bits a la derecha: los que salen vuelven por la izquierda.</translation>
    </message>
    <message>
        <source>2 cycles less than a bare call; `x&gt;&gt;&lt;n` takes 1 in all</source>
        <translation>2 ciclos menos que una llamada simple; `x&gt;&gt;&lt;n` usa 1 en total</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Adds a value to a list, and returns the value.</source>
        <translation>Añade un valor a una lista y devuelve el valor.</translation>
    </message>
    <message>
        <source>where it goes, moving later items up; the end if left out</source>
        <translation>dónde va, desplazando los elementos siguientes; al final si se omite</translation>
    </message>
    <message>
        <source>nothing extra at the end; otherwise 2 cycles for each item moved</source>
        <translation>nada adicional al final; si no, 2 ciclos por cada elemento movido</translation>
    </message>
    <message>
        <source>Removes the first item that equals a value, closes the gap, and returns the item.</source>
        <translation>Quita el primer elemento igual a un valor, cierra el hueco y devuelve el elemento.</translation>
    </message>
    <message>
        <source>It is safe to delete the present item inside `all` or `foreach`.</source>
        <translation>Se puede eliminar sin riesgo el elemento actual dentro de `all` o `foreach`.</translation>
    </message>
    <message>
        <source>2 cycles for each item of the list</source>
        <translation>2 ciclos por cada elemento de la lista</translation>
    </message>
    <message>
        <source>Removes the item at an index, closes the gap, and returns the item.</source>
        <translation>Quita el elemento de un índice, cierra el hueco y devuelve el elemento.</translation>
    </message>
    <message>
        <source>from 1; the last if left out</source>
        <translation>desde 1; el último si se omite</translation>
    </message>
    <message>
        <source>2 cycles for each item moved</source>
        <translation>2 ciclos por cada elemento movido</translation>
    </message>
    <message>
        <source>The length of a list, or how often it holds a value.</source>
        <translation>La longitud de una lista, o cuántas veces contiene un valor.</translation>
    </message>
    <message>
        <source>2 cycles; with a value, 2 for each item</source>
        <translation>2 ciclos; con un valor, 2 por cada elemento</translation>
    </message>
    <message>
        <source>For a `for` loop over the items of a list, or the characters of a string.</source>
        <translation>Para un bucle `for` sobre los elementos de una lista o los caracteres de una cadena.</translation>
    </message>
    <message>
        <source>The present item may be deleted on the way.</source>
        <translation>El elemento actual se puede eliminar sobre la marcha.</translation>
    </message>
    <message>
        <source>an empty loop takes 36 cycles up to 16 items, and 2 for each one more</source>
        <translation>un bucle vacío usa 36 ciclos hasta 16 elementos, y 2 por cada uno más</translation>
    </message>
    <message>
        <source>Calls a function with each item of a list.</source>
        <translation>Llama a una función con cada elemento de una lista.</translation>
    </message>
    <message>
        <source>takes one item</source>
        <translation>recibe un elemento</translation>
    </message>
    <message>
        <source>38 cycles and 4 for each item (6 after the 16th), besides the function&apos;s own</source>
        <translation>38 ciclos y 4 por cada elemento (6 tras el 16.º), además de los de la función</translation>
    </message>
    <message>
        <source>For a `for` loop over all keys and values of a table, in no fixed order.</source>
        <translation>Para un bucle `for` sobre todas las claves y valores de una tabla, sin orden fijo.</translation>
    </message>
    <message>
        <source>an empty loop takes 18 cycles, and 2 for each entry</source>
        <translation>un bucle vacío usa 18 ciclos, y 2 por cada entrada</translation>
    </message>
    <message>
        <source>For a `for` loop over the indexes and items of a list, up to its first nil.</source>
        <translation>Para un bucle `for` sobre los índices y elementos de una lista, hasta su primer nil.</translation>
    </message>
    <message>
        <source>an empty loop takes 18 cycles, and 2 for each item</source>
        <translation>un bucle vacío usa 18 ciclos, y 2 por cada elemento</translation>
    </message>
    <message>
        <source>The key and value that follow a key, or nil after the last.</source>
        <translation>La clave y el valor que siguen a una clave, o nil tras la última.</translation>
    </message>
    <message>
        <source>nil for the first</source>
        <translation>nil para la primera</translation>
    </message>
    <message>
        <source>nothing extra; a loop with it takes 9 cycles less than with `pairs`</source>
        <translation>nada adicional; un bucle con ella usa 9 ciclos menos que con `pairs`</translation>
    </message>
    <message>
        <source>The index and item that follow an index, as `ipairs` steps through them.</source>
        <translation>El índice y el elemento que siguen a un índice, tal como los recorre `ipairs`.</translation>
    </message>
    <message>
        <source>A list of its arguments, with their count in the field `n`.</source>
        <translation>Una lista de sus argumentos, con la cantidad en el campo `n`.</translation>
    </message>
    <message>
        <source>4 cycles for each value</source>
        <translation>4 ciclos por cada valor</translation>
    </message>
    <message>
        <source>The items of a list as separate values.</source>
        <translation>Los elementos de una lista como valores separados.</translation>
    </message>
    <message>
        <source>which of them; all if left out</source>
        <translation>cuáles; todos si se omite</translation>
    </message>
    <message>
        <source>Its other arguments, from the nth on.</source>
        <translation>Sus demás argumentos, a partir del enésimo.</translation>
    </message>
    <message>
        <source>from 1, or back from -1; `&quot;#&quot;` gives their count</source>
        <translation>desde 1, o hacia atrás desde -1; `&quot;#&quot;` da cuántos son</translation>
    </message>
    <message>
        <source>Gives a table its behaviour for operators and missing keys, and returns the table.</source>
        <translation>Da a una tabla su comportamiento ante operadores y claves ausentes, y devuelve la tabla.</translation>
    </message>
    <message>
        <source>a table with fields such as `__index`, `__add` and `__call`; nil removes it</source>
        <translation>una tabla con campos como `__index`, `__add` y `__call`; nil la quita</translation>
    </message>
    <message>
        <source>nothing extra, now or for a look-up through `__index`</source>
        <translation>nada adicional, ni ahora ni al buscar a través de `__index`</translation>
    </message>
    <message>
        <source>The metatable of a table, or nil.</source>
        <translation>La metatabla de una tabla, o nil.</translation>
    </message>
    <message>
        <source>Reads a field without asking `__index`.</source>
        <translation>Lee un campo sin consultar `__index`.</translation>
    </message>
    <message>
        <source>Writes a field without telling `__newindex`.</source>
        <translation>Escribe un campo sin avisar a `__newindex`.</translation>
    </message>
    <message>
        <source>The length of a list without asking `__len`.</source>
        <translation>La longitud de una lista sin consultar `__len`.</translation>
    </message>
    <message>
        <source>Whether two values are the very same, without asking `__eq`.</source>
        <translation>Indica si dos valores son exactamente el mismo, sin consultar `__eq`.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>A part of a string.</source>
        <translation>Una parte de una cadena.</translation>
    </message>
    <message>
        <source>from 1, or back from -1</source>
        <translation>desde 1, o hacia atrás desde -1</translation>
    </message>
    <message>
        <source>included; the end if left out</source>
        <translation>incluido; el final si se omite</translation>
    </message>
    <message>
        <source>1 cycle for each character of the result</source>
        <translation>1 ciclo por cada carácter del resultado</translation>
    </message>
    <message>
        <source>Cuts a string into a list.</source>
        <translation>Divide una cadena en una lista.</translation>
    </message>
    <message>
        <source>A long list of constants takes far fewer tokens this way.</source>
        <translation>Así, una lista larga de constantes ocupa muchos menos tokens.</translation>
    </message>
    <message>
        <source>one character, a comma if left out; `&quot;&quot;` for single characters, or a number for groups that long</source>
        <translation>un carácter, una coma si se omite; `&quot;&quot;` para caracteres sueltos, o un número para grupos de esa longitud</translation>
    </message>
    <message>
        <source>false to leave numbers as strings</source>
        <translation>false para dejar los números como cadenas</translation>
    </message>
    <message>
        <source>2 cycles for each character</source>
        <translation>2 ciclos por cada carácter</translation>
    </message>
    <message>
        <source>The string of the characters with these codes.</source>
        <translation>La cadena de los caracteres con estos códigos.</translation>
    </message>
    <message>
        <source>0 to 255</source>
        <translation>de 0 a 255</translation>
    </message>
    <message>
        <source>The code of a character of a string, from 0 to 255.</source>
        <translation>El código de un carácter de una cadena, de 0 a 255.</translation>
    </message>
    <message>
        <source>from 1; the first if left out</source>
        <translation>desde 1; el primero si se omite</translation>
    </message>
    <message>
        <source>how many codes to return</source>
        <translation>cuántos códigos devolver</translation>
    </message>
    <message>
        <source>2 cycles for each result</source>
        <translation>2 ciclos por cada resultado</translation>
    </message>
    <message>
        <source>Any value as a string.</source>
        <translation>Cualquier valor como cadena.</translation>
    </message>
    <message>
        <source>1 for hexadecimal, 2 for all 32 bits as a whole number, 3 for both</source>
        <translation>1 para hexadecimal, 2 para los 32 bits como entero, 3 para ambos</translation>
    </message>
    <message>
        <source>40 cycles; up to 58 for a table</source>
        <translation>40 ciclos; hasta 58 para una tabla</translation>
    </message>
    <message>
        <source>Any value as a string, spelled as plain Lua does: `nil` and not `[nil]`.</source>
        <translation>Cualquier valor como cadena, escrito como en Lua estándar: `nil` y no `[nil]`.</translation>
    </message>
    <message>
        <source>The number that a string spells, or nothing if it spells none.</source>
        <translation>El número que representa una cadena, o nada si no representa ninguno.</translation>
    </message>
    <message>
        <source>True and false become 1 and 0.</source>
        <translation>true y false se convierten en 1 y 0.</translation>
    </message>
    <message>
        <source>the sum of 1 for hexadecimal without `0x`, 2 to read all 32 bits as a whole number, 4 for 0 on failure</source>
        <translation>la suma de 1 para hexadecimal sin `0x`, 2 para leer los 32 bits como entero, 4 para dar 0 si falla</translation>
    </message>
    <message>
        <source>4 cycles for a string</source>
        <translation>4 ciclos para una cadena</translation>
    </message>
    <message>
        <source>What kind of value it is: &quot;nil&quot;, &quot;boolean&quot;, &quot;number&quot;, &quot;string&quot;, &quot;table&quot;, &quot;function&quot; or &quot;thread&quot;.</source>
        <translation>El tipo de un valor: &quot;nil&quot;, &quot;boolean&quot;, &quot;number&quot;, &quot;string&quot;, &quot;table&quot;, &quot;function&quot; o &quot;thread&quot;.</translation>
    </message>
    <message>
        <source>Coroutines</source>
        <translation>Corrutinas</translation>
    </message>
    <message>
        <source>Makes a coroutine: a function that can pause itself and go on later.</source>
        <translation>Crea una corrutina: una función que puede pausarse y continuar más tarde.</translation>
    </message>
    <message>
        <source>It starts at the first `coresume`.</source>
        <translation>Empieza con el primer `coresume`.</translation>
    </message>
    <message>
        <source>Runs a coroutine until it yields or ends.</source>
        <translation>Ejecuta una corrutina hasta que cede el control o termina.</translation>
    </message>
    <message>
        <source>It returns true and what was yielded; or false and a message, as an error inside does not stop the cart.</source>
        <translation>Devuelve true y los valores cedidos; o false y un mensaje, pues un error en su interior no detiene el cartucho.</translation>
    </message>
    <message>
        <source>the function&apos;s arguments the first time, and later the results of `yield`</source>
        <translation>los argumentos de la función la primera vez, y después los resultados de `yield`</translation>
    </message>
    <message>
        <source>38 cycles and 4 for each value that comes back, besides the coroutine&apos;s own</source>
        <translation>38 ciclos y 4 por cada valor devuelto, además de los de la corrutina</translation>
    </message>
    <message>
        <source>Whether a coroutine is &quot;running&quot;, &quot;suspended&quot; or &quot;dead&quot;.</source>
        <translation>Indica si una corrutina está &quot;running&quot;, &quot;suspended&quot; o &quot;dead&quot;.</translation>
    </message>
    <message>
        <source>Pauses the coroutine that it is in, until the next `coresume`.</source>
        <translation>Pausa la corrutina en la que está, hasta el siguiente `coresume`.</translation>
    </message>
    <message>
        <source>what `coresume` returns after its true</source>
        <translation>lo que devuelve `coresume` después de su true</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Reads a byte of memory, from 0 to 255.</source>
        <translation>Lee un byte de la memoria, de 0 a 255.</translation>
    </message>
    <message>
        <source>sprites 0x0000, map 0x2000, flags 0x3000, music 0x3100, sounds 0x3200, free 0x4300, screen 0x6000</source>
        <translation>sprites 0x0000, mapa 0x2000, flags 0x3000, música 0x3100, sonidos 0x3200, libre 0x4300, pantalla 0x6000</translation>
    </message>
    <message>
        <source>how many to return</source>
        <translation>cuántos devolver</translation>
    </message>
    <message>
        <source>nothing extra for one, then 2 cycles each; `@address` takes 1 in all</source>
        <translation>nada adicional para uno, luego 2 ciclos cada uno; `@address` usa 1 en total</translation>
    </message>
    <message>
        <source>Reads two bytes of memory as a signed whole number.</source>
        <translation>Lee dos bytes de la memoria como un entero con signo.</translation>
    </message>
    <message>
        <source>nothing extra for one, then 2 cycles each; `%address` takes 1 in all</source>
        <translation>nada adicional para uno, luego 2 ciclos cada uno; `%address` usa 1 en total</translation>
    </message>
    <message>
        <source>Reads four bytes of memory as a number with its fraction.</source>
        <translation>Lee cuatro bytes de la memoria como un número con su parte fraccionaria.</translation>
    </message>
    <message>
        <source>nothing extra for one, then 2 cycles each; `$address` takes 1 in all</source>
        <translation>nada adicional para uno, luego 2 ciclos cada uno; `$address` usa 1 en total</translation>
    </message>
    <message>
        <source>Writes bytes to memory.</source>
        <translation>Escribe bytes en la memoria.</translation>
    </message>
    <message>
        <source>one byte each, to one address after another</source>
        <translation>un byte cada uno, en direcciones consecutivas</translation>
    </message>
    <message>
        <source>nothing extra for one or two, then 2 cycles each</source>
        <translation>nada adicional para uno o dos, luego 2 ciclos cada uno</translation>
    </message>
    <message>
        <source>Writes whole numbers to memory, two bytes each.</source>
        <translation>Escribe enteros en la memoria, de dos bytes cada uno.</translation>
    </message>
    <message>
        <source>Writes numbers with their fractions to memory, four bytes each.</source>
        <translation>Escribe números con su parte fraccionaria en la memoria, de cuatro bytes cada uno.</translation>
    </message>
    <message>
        <source>Copies a stretch of memory, which may overlap its copy.</source>
        <translation>Copia un tramo de memoria, que puede solaparse con su copia.</translation>
    </message>
    <message>
        <source>addresses</source>
        <translation>direcciones</translation>
    </message>
    <message>
        <source>in bytes</source>
        <translation>en bytes</translation>
    </message>
    <message>
        <source>1 cycle for every 2 bytes: 4,096 for the screen</source>
        <translation>1 ciclo por cada 2 bytes: 4096 para la pantalla</translation>
    </message>
    <message>
        <source>Fills a stretch of memory with one byte.</source>
        <translation>Rellena un tramo de memoria con un byte.</translation>
    </message>
    <message>
        <source>an address</source>
        <translation>una dirección</translation>
    </message>
    <message>
        <source>1 cycle for every 2 bytes</source>
        <translation>1 ciclo por cada 2 bytes</translation>
    </message>
    <message>
        <source>Copies data from the cart into memory.</source>
        <translation>Copia datos del cartucho a la memoria.</translation>
    </message>
    <message>
        <source>`reload()` brings back all sprites, map and sound as they were saved.</source>
        <translation>`reload()` restaura todos los sprites, el mapa y el sonido tal como se guardaron.</translation>
    </message>
    <message>
        <source>an address in memory</source>
        <translation>una dirección de la memoria</translation>
    </message>
    <message>
        <source>an address in the cart, below 0x4300</source>
        <translation>una dirección del cartucho, menor que 0x4300</translation>
    </message>
    <message>
        <source>another cart to read</source>
        <translation>otro cartucho del que leer</translation>
    </message>
    <message>
        <source>16 cycles a byte; 65,536 for `reload()`</source>
        <translation>16 ciclos por byte; 65 536 para `reload()`</translation>
    </message>
    <message>
        <source>Copies data from memory into the cart&apos;s file.</source>
        <translation>Copia datos de la memoria al archivo del cartucho.</translation>
    </message>
    <message>
        <source>`cstore()` stores all sprites, map and sound.</source>
        <translation>`cstore()` guarda todos los sprites, el mapa y el sonido.</translation>
    </message>
    <message>
        <source>another cart to write</source>
        <translation>otro cartucho en el que escribir</translation>
    </message>
    <message>
        <source>not measured; it waits for the disk</source>
        <translation>sin medir; espera al disco</translation>
    </message>
    <message>
        <source>Opens 64 numbers that are kept between runs, and returns whether any were saved before.</source>
        <translation>Abre 64 números que se conservan entre ejecuciones, y devuelve si ya había alguno guardado.</translation>
    </message>
    <message>
        <source>Call it before `dget` and `dset`.</source>
        <translation>Llámala antes de `dget` y `dset`.</translation>
    </message>
    <message>
        <source>a name that no other cart uses: up to 64 of a-z, 0-9, `_` and `-`</source>
        <translation>un nombre que no use ningún otro cartucho: hasta 64 caracteres entre a-z, 0-9, `_` y `-`</translation>
    </message>
    <message>
        <source>not measured; call it once</source>
        <translation>sin medir; llámala una sola vez</translation>
    </message>
    <message>
        <source>Reads a saved number, which is 0 until it is set.</source>
        <translation>Lee un número guardado, que vale 0 hasta que se le da valor.</translation>
    </message>
    <message>
        <source>It needs `cartdata` first.</source>
        <translation>Necesita `cartdata` antes.</translation>
    </message>
    <message>
        <source>0 to 63</source>
        <translation>de 0 a 63</translation>
    </message>
    <message>
        <source>Saves a number for later runs.</source>
        <translation>Guarda un número para futuras ejecuciones.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Tells something about the console.</source>
        <translation>Da información sobre la consola.</translation>
    </message>
    <message>
        <source>0 memory in KiB; 1 CPU this frame; 4 clipboard; 6 parameter of `load` or `run`; 7 frame rate; 90 to 95 local date and time.</source>
        <translation>0 memoria en KiB; 1 CPU de este fotograma; 4 portapapeles; 6 parámetro de `load` o `run`; 7 fotogramas por segundo; 90 a 95 fecha y hora locales.</translation>
    </message>
    <message>
        <source>46 to 49 the SFX on each channel, 50 to 53 its note; 54 pattern; 57 whether music plays.</source>
        <translation>46 a 49 el SFX de cada canal, 50 a 53 su nota; 54 patrón; 57 si suena música.</translation>
    </message>
    <message>
        <source>After `poke(0x5f2d,1)`: 30 whether a key was typed, 31 which; 32 and 33 mouse position, 34 its buttons, 36 its wheel.</source>
        <translation>Tras `poke(0x5f2d,1)`: 30 si se tecleó algo, 31 qué; 32 y 33 posición del ratón, 34 sus botones, 36 su rueda.</translation>
    </message>
    <message>
        <source>such as 0 for memory, 1 for CPU, 32 and 33 for the mouse</source>
        <translation>por ejemplo, 0 para la memoria, 1 para la CPU, 32 y 33 para el ratón</translation>
    </message>
    <message>
        <source>for `stat(28,key)`, the scancode of a key that may be held</source>
        <translation>para `stat(28,key)`, el scancode de una tecla que puede estar pulsada</translation>
    </message>
    <message>
        <source>32 cycles</source>
        <translation>32 ciclos</translation>
    </message>
    <message>
        <source>Writes a line to the console panel, or to a file, and not to the screen.</source>
        <translation>Escribe una línea en el panel de la consola o en un archivo, y no en la pantalla.</translation>
    </message>
    <message>
        <source>a name to append to; `&quot;@clip&quot;` for the clipboard</source>
        <translation>el nombre del archivo al que añadirla; `&quot;@clip&quot;` para el portapapeles</translation>
    </message>
    <message>
        <source>true to replace the file</source>
        <translation>true para reemplazar el archivo</translation>
    </message>
    <message>
        <source>true to put the file on the desktop</source>
        <translation>true para poner el archivo en el escritorio</translation>
    </message>
    <message>
        <source>74 cycles</source>
        <translation>74 ciclos</translation>
    </message>
    <message>
        <source>Stops the cart with a message unless something is true.</source>
        <translation>Detiene el cartucho con un mensaje a menos que algo sea verdadero.</translation>
    </message>
    <message>
        <source>Stops the cart.</source>
        <translation>Detiene el cartucho.</translation>
    </message>
    <message>
        <source>ends the frame</source>
        <translation>termina el fotograma</translation>
    </message>
    <message>
        <source>Describes, as a string, the calls that led here.</source>
        <translation>Describe, como cadena, las llamadas que llevaron hasta aquí.</translation>
    </message>
    <message>
        <source>a coroutine to describe instead</source>
        <translation>una corrutina que describir en su lugar</translation>
    </message>
    <message>
        <source>goes first</source>
        <translation>va al principio</translation>
    </message>
    <message>
        <source>how many of the innermost calls to leave out</source>
        <translation>cuántas de las llamadas más internas omitir</translation>
    </message>
    <message>
        <source>about 9 cycles</source>
        <translation>unos 9 ciclos</translation>
    </message>
    <message>
        <source>Adds an entry to the pause menu, or removes it.</source>
        <translation>Añade una opción al menú de pausa, o la quita.</translation>
    </message>
    <message>
        <source>1 to 5</source>
        <translation>de 1 a 5</translation>
    </message>
    <message>
        <source>up to 16 characters; leave it out to remove the entry</source>
        <translation>hasta 16 caracteres; omítelo para quitar la opción</translation>
    </message>
    <message>
        <source>gets the buttons that were pressed; return true to keep the menu open</source>
        <translation>recibe los botones pulsados; devuelve true para mantener el menú abierto</translation>
    </message>
    <message>
        <source>about 44 cycles</source>
        <translation>unos 44 ciclos</translation>
    </message>
    <message>
        <source>Starts the cart again from the top.</source>
        <translation>Vuelve a iniciar el cartucho desde el principio.</translation>
    </message>
    <message>
        <source>a string for `stat(6)`</source>
        <translation>una cadena para `stat(6)`</translation>
    </message>
    <message>
        <source>Runs another cart in place of this one.</source>
        <translation>Ejecuta otro cartucho en lugar de este.</translation>
    </message>
    <message>
        <source>Memory from 0x8000 up is kept, so it can carry data across.</source>
        <translation>La memoria a partir de 0x8000 se conserva, así que sirve para pasarle datos.</translation>
    </message>
    <message>
        <source>the name of a cart next to this one</source>
        <translation>el nombre de un cartucho que esté junto a este</translation>
    </message>
    <message>
        <source>the label of a pause menu entry that leads back here</source>
        <translation>el texto de una opción del menú de pausa que lleva de vuelta aquí</translation>
    </message>
    <message>
        <source>Puts the palettes, camera, clip box and fill pattern back as they were at the start.</source>
        <translation>Deja las paletas, la cámara, el área de recorte y el patrón de relleno como estaban al principio.</translation>
    </message>
    <message>
        <source>48 cycles</source>
        <translation>48 ciclos</translation>
    </message>
    <message>
        <source>A list of the names of the carts and folders in a folder.</source>
        <translation>Una lista con los nombres de los cartuchos y las carpetas de una carpeta.</translation>
    </message>
    <message>
        <source>Asks the program that runs the cart to do something.</source>
        <translation>Pide que haga algo al programa que ejecuta el cartucho.</translation>
    </message>
    <message>
        <source>such as &quot;pause&quot;, &quot;reset&quot;, &quot;label&quot;, &quot;screen&quot;, &quot;rec&quot;, &quot;video&quot;, &quot;set_title&quot; or &quot;shutdown&quot;</source>
        <translation>por ejemplo, &quot;pause&quot;, &quot;reset&quot;, &quot;label&quot;, &quot;screen&quot;, &quot;rec&quot;, &quot;video&quot;, &quot;set_title&quot; o &quot;shutdown&quot;</translation>
    </message>
    <message>
        <source>what the command needs, such as a scale or a title</source>
        <translation>lo que necesite el comando, como una escala o un título</translation>
    </message>
    <message>
        <source>about 13 cycles</source>
        <translation>unos 13 ciclos</translation>
    </message>
    <message>
        <source>Moves bytes between memory and the outside, and returns how many.</source>
        <translation>Mueve bytes entre la memoria y el exterior, y devuelve cuántos.</translation>
    </message>
    <message>
        <source>0x800 a dropped file, 0x802 a dropped image, 0x804 standard input, 0x805 standard output, 0x808 raw sound</source>
        <translation>0x800 un archivo soltado, 0x802 una imagen soltada, 0x804 entrada estándar, 0x805 salida estándar, 0x808 sonido en bruto</translation>
    </message>
    <message>
        <source>where in memory</source>
        <translation>en qué lugar de la memoria</translation>
    </message>
    <message>
        <source>2 cycles; files and streams then wait, at 64 KB a second</source>
        <translation>2 ciclos; luego los archivos y flujos esperan, a 64 KB por segundo</translation>
    </message>
</context>
<context>
    <name>asset::AssetForm</name>
    <message>
        <source>The cart&apos;s assets</source>
        <translation>Los recursos del cartucho</translation>
    </message>
    <message>
        <source>Use in the Code</source>
        <translation>Usar en el código</translation>
    </message>
    <message>
        <source>Insert the code that uses it</source>
        <translation>Insertar el código que lo usa</translation>
    </message>
    <message>
        <source>Add an asset</source>
        <translation>Añadir un recurso</translation>
    </message>
    <message>
        <source>Rename It in the Code…</source>
        <translation>Renombrarlo en el código…</translation>
    </message>
    <message>
        <source>Take It out of the Cart</source>
        <translation>Quitarlo del cartucho</translation>
    </message>
    <message>
        <source>Remove Asset</source>
        <translation>Quitar recurso</translation>
    </message>
    <message>
        <source>Take it out of the cart. Its file stays</source>
        <translation>Quitarlo del cartucho. Su archivo se queda</translation>
    </message>
    <message>
        <source>Replace what was edited by hand</source>
        <translation>Reemplazar lo editado a mano</translation>
    </message>
    <message>
        <source>What it replaces is kept in the cart&apos;s history</source>
        <translation>Lo que reemplaza se guarda en el historial del cartucho</translation>
    </message>
    <message>
        <source>The cart keeps what was last generated.</source>
        <translation>El cartucho conserva lo último que se generó.</translation>
    </message>
    <message>
        <source>Take the File&apos;s Pixels</source>
        <translation>Tomar los píxeles del archivo</translation>
    </message>
    <message>
        <source>Include One of Its Own</source>
        <translation>Incluir uno propio</translation>
    </message>
    <message>
        <source>Pack Again</source>
        <translation>Empaquetar de nuevo</translation>
    </message>
    <message>
        <source>Generate It Again</source>
        <translation>Generarlo de nuevo</translation>
    </message>
    <message>
        <source>Switch to This Bank</source>
        <translation>Cambiar a este banco</translation>
    </message>
    <message>
        <source>Switch Back to the Cart&apos;s Own</source>
        <translation>Volver al del cartucho</translation>
    </message>
    <message>
        <source>One Cell</source>
        <translation>Una celda</translation>
    </message>
    <message>
        <source>Every Row</source>
        <translation>Todas las filas</translation>
    </message>
    <message>
        <source>Show It in Every Frame</source>
        <translation>Mostrarla en cada fotograma</translation>
    </message>
    <message>
        <source>Enter the First Level</source>
        <translation>Entrar en el primer nivel</translation>
    </message>
    <message>
        <source>Enter the First Level, and Draw It</source>
        <translation>Entrar en el primer nivel y dibujarlo</translation>
    </message>
    <message>
        <source>Enter a Level</source>
        <translation>Entrar en un nivel</translation>
    </message>
    <message>
        <source>Enter the Next Level</source>
        <translation>Entrar en el nivel siguiente</translation>
    </message>
    <message>
        <source>Enter the Level on the Right</source>
        <translation>Entrar en el nivel de la derecha</translation>
    </message>
    <message>
        <source>Draw All Layers</source>
        <translation>Dibujar todas las capas</translation>
    </message>
    <message>
        <source>Draw the Entities</source>
        <translation>Dibujar las entidades</translation>
    </message>
    <message>
        <source>Put Another Layer on the Map</source>
        <translation>Poner otra capa en el mapa</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Insertar</translation>
    </message>
    <message>
        <source>Unpack to the Screen</source>
        <translation>Desempaquetar en la pantalla</translation>
    </message>
    <message>
        <source>Unpack to the Sheet</source>
        <translation>Desempaquetar en la hoja</translation>
    </message>
    <message>
        <source>Unpack to Upper Memory</source>
        <translation>Desempaquetar en la memoria alta</translation>
    </message>
    <message>
        <source>Draw an Animation</source>
        <translation>Dibujar una animación</translation>
    </message>
</context>
<context>
    <name>asset::AssetMaker</name>
    <message>
        <source>New &amp;Picture…</source>
        <translation>Nueva ima&amp;gen…</translation>
    </message>
    <message>
        <source>New Ta&amp;ble…</source>
        <translation>Nueva ta&amp;bla…</translation>
    </message>
    <message>
        <source>New S&amp;ound Bank…</source>
        <translation>Nuevo banco de s&amp;onido…</translation>
    </message>
    <message>
        <source>&amp;Asset from a File…</source>
        <translation>&amp;Recurso desde un archivo…</translation>
    </message>
    <message>
        <source>Add an Asset</source>
        <translation>Añadir un recurso</translation>
    </message>
    <message>
        <source>Cut into Tiles</source>
        <translation>Cortar en tiles</translation>
    </message>
    <message>
        <source>No asset was added.</source>
        <translation>No se añadió ningún recurso.</translation>
    </message>
    <message>
        <source>There is a file called %1 already.</source>
        <translation>Ya hay un archivo llamado %1.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>New Picture</source>
        <translation>Nueva imagen</translation>
    </message>
    <message>
        <source>A title screen or an extra sheet. It is a PNG beside the cart, and a function that unpacks it.</source>
        <translation>Una pantalla de título u otra hoja. Es un PNG junto al cartucho, y una función que lo desempaqueta.</translation>
    </message>
    <message>
        <source>New Table</source>
        <translation>Nueva tabla</translation>
    </message>
    <message>
        <source>Enemies, items or dialogue. It is a CSV file beside the cart, and a list with a table for each row.</source>
        <translation>Enemigos, objetos o diálogos. Es un archivo CSV junto al cartucho, y una lista con una tabla por fila.</translation>
    </message>
    <message>
        <source>Pictures, tables, sound banks and worlds (*.png *.PNG *.aseprite *.ase *.csv *.CSV *.tsv *.p8 *.world *.tmx *.ldtk)</source>
        <translation>Imágenes, tablas, bancos de sonido y mundos (*.png *.PNG *.aseprite *.ase *.csv *.CSV *.tsv *.p8 *.world *.tmx *.ldtk)</translation>
    </message>
    <message>
        <source>Link a File to the Sheet…</source>
        <translation>Vincular un archivo a la hoja…</translation>
    </message>
    <message>
        <source>Link to the Sheet</source>
        <translation>Vincular a la hoja</translation>
    </message>
    <message>
        <source>Cut a Picture into Tiles…</source>
        <translation>Cortar una imagen en tiles…</translation>
    </message>
    <message>
        <source>The column %1 has text, so its numbers become text too.</source>
        <translation>La columna %1 tiene texto, así que sus números también pasan a ser texto.</translation>
    </message>
    <message>
        <source>New Sound Bank</source>
        <translation>Nuevo banco de sonido</translation>
    </message>
    <message>
        <source>Another 64 SFX and 64 patterns. It is a cart beside this one, and a function that puts its sound in place of this cart&apos;s.</source>
        <translation>Otros 64 SFX y 64 patrones. Es un cartucho junto a este, y una función que pone su sonido en lugar del de este.</translation>
    </message>
    <message>
        <source>Fit the Picture</source>
        <translation>Ajustar la imagen</translation>
    </message>
    <message>
        <source>The cart gets a copy of %1, in its own folder.</source>
        <translation>El cartucho recibe una copia de %1 en su propia carpeta.</translation>
    </message>
    <message>
        <source>The cart follows %1, whichever program saves it.</source>
        <translation>El cartucho sigue a %1, lo guarde el programa que lo guarde.</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
</context>
<context>
    <name>asset::AssetPage</name>
    <message>
        <source>The picture</source>
        <translation>La imagen</translation>
    </message>
    <message>
        <source>The cart could not be opened.</source>
        <translation>No se pudo abrir el cartucho.</translation>
    </message>
    <message>
        <source>Picture Size…</source>
        <translation>Tamaño de la imagen…</translation>
    </message>
    <message>
        <source>Picture Size</source>
        <translation>Tamaño de la imagen</translation>
    </message>
    <message>
        <source>The top left corner stays where it is.</source>
        <translation>La esquina superior izquierda se queda donde está.</translation>
    </message>
    <message>
        <source>Resize Picture</source>
        <translation>Cambiar el tamaño</translation>
    </message>
    <message>
        <source>Cut the Picture into Tiles…</source>
        <translation>Cortar la imagen en tiles…</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 píxeles</translation>
    </message>
    <message>
        <source>Each time this file is saved, its pixels go to the sheet at x %1, y %2.</source>
        <translation>Cada vez que se guarda este archivo, sus píxeles van a la hoja en x %1, y %2.</translation>
    </message>
    <message>
        <source>The SFX and the music of that cart. The game hears them once it has called %1().</source>
        <translation>Los SFX y la música de ese cartucho. El juego los oye tras llamar a %1().</translation>
    </message>
    <message>
        <source>Edit it in Aseprite. Each save appears here, and in the running game.</source>
        <translation>Edítala en Aseprite. Cada guardado aparece aquí y en el juego en marcha.</translation>
    </message>
    <message>
        <source>It appears here once its file can be read.</source>
        <translation>Aparecerá aquí cuando se pueda leer su archivo.</translation>
    </message>
    <message>
        <source>Show on the Sheet</source>
        <translation>Mostrar en la hoja</translation>
    </message>
    <message>
        <source>Edit Its Sounds</source>
        <translation>Editar sus sonidos</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>color %1</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>No se pegó nada.</translation>
    </message>
    <message>
        <source>The clipboard holds neither a picture nor [gfx] text.</source>
        <translation>El portapapeles no tiene ni una imagen ni texto [gfx].</translation>
    </message>
</context>
<context>
    <name>asset::CostForm</name>
    <message>
        <source>Where its bytes are kept</source>
        <translation>Dónde se guardan sus bytes</translation>
    </message>
    <message>
        <source>In a string of the code</source>
        <translation>En una cadena del código</translation>
    </message>
    <message>
        <source>In unused cart memory</source>
        <translation>En memoria libre del cartucho</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>The fewest bytes. Unpack it once, and not in every frame</source>
        <translation>Los menos bytes. Desempaquétalo una vez, no en cada fotograma</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>A tiny decoder that takes about a frame</source>
        <translation>Un decodificador diminuto que tarda cerca de un fotograma</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>The bytes as they are, with no decoder</source>
        <translation>Los bytes tal cual, sin decodificador</translation>
    </message>
    <message>
        <source>Change Packing</source>
        <translation>Cambiar el empaquetado</translation>
    </message>
    <message>
        <source>The fewest bytes. The time is that of the slowest level</source>
        <translation>Los mínimos bytes. El tiempo es el del nivel más lento</translation>
    </message>
    <message>
        <source>Its own, and those of the decoder, which all assets share</source>
        <translation>Los suyos y los del decodificador, que comparten todos los recursos</translation>
    </message>
    <message>
        <source>Places, fields and entities add %1 characters.</source>
        <translation>Posiciones, campos y entidades suman %1 caracteres.</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Unpacking takes %1% of a frame at 30 fps</source>
        <translation>Desempaquetar ocupa el %1% de un fotograma a 30 fps</translation>
    </message>
    <message>
        <source>%1 tokens.</source>
        <translation>%1 tokens.</translation>
    </message>
    <message>
        <source>empty SFX</source>
        <translation>SFX vacíos</translation>
    </message>
    <message>
        <source>blank map</source>
        <translation>mapa en blanco</translation>
    </message>
    <message>
        <source>blank sprites and map</source>
        <translation>sprites y mapa en blanco</translation>
    </message>
    <message>
        <source>blank sprites</source>
        <translation>sprites en blanco</translation>
    </message>
    <message>
        <source>%1 bytes at 0x%2, in %3.</source>
        <translation>%1 bytes en 0x%2, en %3.</translation>
    </message>
    <message>
        <source>%1 bytes are in the code: no more memory is blank and out of reach of reload() and cstore().</source>
        <translation>%1 bytes están en el código: no queda más memoria en blanco fuera del alcance de reload() y cstore().</translation>
    </message>
    <message>
        <source>%1 bytes in the code.</source>
        <translation>%1 bytes en el código.</translation>
    </message>
</context>
<context>
    <name>asset::NameDialog</name>
    <message>
        <source>Name in the code</source>
        <translation>Nombre en el código</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>Ancho en píxeles</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>Alto en píxeles</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>There is an asset of that name already.</source>
        <translation>Ya hay un recurso con ese nombre.</translation>
    </message>
    <message>
        <source>The code sets a variable of that name, which would take the asset&apos;s place.</source>
        <translation>El código asigna una variable con ese nombre, que ocuparía el lugar del recurso.</translation>
    </message>
    <message>
        <source>The code has a local of that name.</source>
        <translation>El código tiene una variable local con ese nombre.</translation>
    </message>
    <message>
        <source>Rename the Asset</source>
        <translation>Renombrar el recurso</translation>
    </message>
    <message>
        <source>Its uses in this cart&apos;s code follow. Its file keeps its name.</source>
        <translation>Sus usos en el código de este cartucho cambian con él. Su archivo conserva el nombre.</translation>
    </message>
    <message>
        <source>The code has a variable of its old name too, so change its uses yourself.</source>
        <translation>El código también tiene una variable con su nombre anterior, así que cambia tú sus usos.</translation>
    </message>
    <message>
        <source>Uses that keep the old name, in files that other carts include too: %1.</source>
        <translation>Usos que conservan el nombre anterior, en archivos que también incluyen otros cartuchos: %1.</translation>
    </message>
</context>
<context>
    <name>asset::TilesDialog</name>
    <message>
        <source>Cut into Tiles</source>
        <translation>Cortar en tiles</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>La imagen</translation>
    </message>
    <message>
        <source>The sprites after cutting</source>
        <translation>Los sprites tras cortar</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Borde izquierdo</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Borde superior</translation>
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
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>Place on the map</source>
        <translation>Lugar en el mapa</translation>
    </message>
    <message>
        <source>%1 × %2 cells. New sprites: %3. Sprites that the sheet has already: %4.</source>
        <translation>%1 × %2 celdas. Sprites nuevos: %3. Sprites que la hoja ya tiene: %4.</translation>
    </message>
    <message>
        <source>The sheet has too few free sprites, by %1. A picture asset needs none.</source>
        <translation>A la hoja le faltan %1 sprites libres. Una imagen como recurso no necesita ninguno.</translation>
    </message>
    <message>
        <source>What lies beyond the map&apos;s edge is cut off.</source>
        <translation>Lo que queda más allá del borde del mapa se corta.</translation>
    </message>
    <message>
        <source>Cells of the map that it replaces: %1.</source>
        <translation>Celdas del mapa que reemplaza: %1.</translation>
    </message>
    <message>
        <source>Sprites that share their memory with those rows of the map, and are lost: %1.</source>
        <translation>Sprites que comparten memoria con esas filas del mapa y se pierden: %1.</translation>
    </message>
</context>
<context>
    <name>canvas::ArtPage</name>
    <message>
        <source>Map canvas</source>
        <translation>Lienzo del mapa</translation>
    </message>
    <message>
        <source>Sprite canvas</source>
        <translation>Lienzo de sprites</translation>
    </message>
    <message>
        <source>Label canvas</source>
        <translation>Lienzo de la etiqueta</translation>
    </message>
    <message>
        <source>Font canvas</source>
        <translation>Lienzo de la fuente</translation>
    </message>
    <message>
        <source>Picture canvas</source>
        <translation>Lienzo de la imagen</translation>
    </message>
    <message>
        <source>Level canvas</source>
        <translation>Lienzo del nivel</translation>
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
        <translation>Shift: lados iguales · Ctrl: relleno</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Right button: pick · Shift: select · Space: pan</source>
        <translation>Botón derecho: tomar · Shift: seleccionar · Space: desplazar</translation>
    </message>
    <message>
        <source>Right button: erase · Shift: select</source>
        <translation>Botón derecho: borrar · Shift: seleccionar</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Right button: pick · Space: pan</source>
        <translation>Botón derecho: tomar · Space: desplazar</translation>
    </message>
    <message>
        <source>Shade</source>
        <translation>Sombrear</translation>
    </message>
    <message>
        <source>A step darker · Ctrl: lighter</source>
        <translation>Un paso más oscuro · Ctrl: más claro</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Shift: even steps</source>
        <translation>Shift: pasos regulares</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Oval</source>
        <translation>Óvalo</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Ctrl: replace everywhere</source>
        <translation>Ctrl: reemplazar en todas partes</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Changes all that is like what you click</source>
        <translation>Cambia todo lo que sea igual a donde hagas clic</translation>
    </message>
    <message>
        <source>Picker</source>
        <translation>Cuentagotas</translation>
    </message>
    <message>
        <source>Click to pick · Drag to take a brush</source>
        <translation>Clic para tomar · Arrastra para tomar un pincel</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Drag the selection to move it · Enter: deselect</source>
        <translation>Arrastra la selección para moverla · Enter: deseleccionar</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lazo</translation>
    </message>
    <message>
        <source>Shift: add · Alt: take away</source>
        <translation>Shift: añadir · Alt: quitar</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Varita</translation>
    </message>
    <message>
        <source>Ctrl: all that is alike · Shift: add · Alt: take away</source>
        <translation>Ctrl: todo lo igual · Shift: añadir · Alt: quitar</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Space pans with any tool</source>
        <translation>Space desplaza con cualquier herramienta</translation>
    </message>
    <message>
        <source>Filled Shapes</source>
        <translation>Formas rellenas</translation>
    </message>
    <message>
        <source>Grid on the Sheet</source>
        <translation>Cuadrícula en la hoja</translation>
    </message>
    <message>
        <source>Zoom In on the Sheet</source>
        <translation>Acercar la hoja</translation>
    </message>
    <message>
        <source>Zoom Out of the Sheet</source>
        <translation>Alejar la hoja</translation>
    </message>
    <message>
        <source>Previous Sprite</source>
        <translation>Sprite anterior</translation>
    </message>
    <message>
        <source>Next Sprite</source>
        <translation>Sprite siguiente</translation>
    </message>
    <message>
        <source>Sprite Above</source>
        <translation>Sprite de arriba</translation>
    </message>
    <message>
        <source>Sprite Below</source>
        <translation>Sprite de abajo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Deseleccionar</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Brush from Selection</source>
        <translation>Pincel desde la selección</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>Voltear horizontalmente</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>Voltear verticalmente</translation>
    </message>
    <message>
        <source>Rotate Clockwise</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Move Left</source>
        <translation>Mover a la izquierda</translation>
    </message>
    <message>
        <source>Wrap Left</source>
        <translation>Mover en ciclo a la izquierda</translation>
    </message>
    <message>
        <source>Move Right</source>
        <translation>Mover a la derecha</translation>
    </message>
    <message>
        <source>Wrap Right</source>
        <translation>Mover en ciclo a la derecha</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Mover hacia arriba</translation>
    </message>
    <message>
        <source>Wrap Up</source>
        <translation>Mover en ciclo hacia arriba</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Mover hacia abajo</translation>
    </message>
    <message>
        <source>Wrap Down</source>
        <translation>Mover en ciclo hacia abajo</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom to Fit</source>
        <translation>Ajustar a la vista</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Numbers in Hex</source>
        <translation>Números en hexadecimal</translation>
    </message>
    <message>
        <source>Full View</source>
        <translation>Vista completa</translation>
    </message>
    <message>
        <source>Select some cells first, with the Select tool or Shift+drag.</source>
        <translation>Primero selecciona celdas, con la herramienta Seleccionar o con Shift+arrastrar.</translation>
    </message>
    <message>
        <source>Turned, this would not fit in the canvas. Select less, or open more sprites.</source>
        <translation>Al girarlo no cabría en el lienzo. Selecciona menos o abre más sprites.</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Desplazar en bucle</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
</context>
<context>
    <name>canvas::Board</name>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
</context>
<context>
    <name>canvas::ColourGrid</name>
    <message>
        <source>Colour %1</source>
        <translation>Color %1</translation>
    </message>
</context>
<context>
    <name>canvas::Colours</name>
    <message>
        <source>Change Preview Palette</source>
        <translation>Cambiar paleta de vista previa</translation>
    </message>
    <message>
        <source>Choose Transparent Colour</source>
        <translation>Elegir el color transparente</translation>
    </message>
    <message>
        <source>Choose Backdrop</source>
        <translation>Elegir el fondo</translation>
    </message>
</context>
<context>
    <name>canvas::ExportTexts</name>
    <message>
        <source>untitled</source>
        <translation>sin-titulo</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se exportó %1</translation>
    </message>
</context>
<context>
    <name>canvas::FlagBar</name>
    <message>
        <source>Flag %1 %2</source>
        <translation>Flag %1 %2</translation>
    </message>
    <message>
        <source>Name Flags</source>
        <translation>Nombrar flags</translation>
    </message>
    <message>
        <source>Name of flag %1</source>
        <translation>Nombre del flag %1</translation>
    </message>
    <message>
        <source>Flag &amp;%1</source>
        <translation>Flag &amp;%1</translation>
    </message>
    <message>
        <source>such as solid</source>
        <translation>p. ej., sólido</translation>
    </message>
</context>
<context>
    <name>canvas::SharedMemory</name>
    <message>
        <source>sprites %1–%2</source>
        <translation>los sprites %1–%2</translation>
    </message>
    <message>
        <source>map rows %1–%2</source>
        <translation>las filas %1–%2 del mapa</translation>
    </message>
    <message>
        <source>Shared Memory</source>
        <translation>Memoria compartida</translation>
    </message>
    <message>
        <source>This would also change %1.</source>
        <translation>Esto también cambiaría %1.</translation>
    </message>
    <message>
        <source>In PICO-8, %1 and %2 are the same bytes, and these are not empty. They can hold pictures or a level, but not both.</source>
        <translation>En PICO-8, %1 y %2 son los mismos bytes, y no están vacíos. Pueden contener imágenes o un nivel, pero no ambas cosas.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescribir</translation>
    </message>
    <message>
        <source>&amp;Do not ask again while this cart is open</source>
        <translation>&amp;No volver a preguntar mientras este cartucho esté abierto</translation>
    </message>
</context>
<context>
    <name>canvas::SheetPicker</name>
    <message>
        <source>Sprite sheet</source>
        <translation>Hoja de sprites</translation>
    </message>
    <message>
        <source>Sprite %1. Drag to pick several.</source>
        <translation>Sprite %1. Arrastra para elegir varios.</translation>
    </message>
    <message>
        <source>Ctrl+drag moves sprites, and repairs the map.</source>
        <translation>Ctrl+arrastrar mueve sprites y repara el mapa.</translation>
    </message>
    <message>
        <source>No use of it was found.</source>
        <translation>No se encontró ningún uso.</translation>
    </message>
    <message>
        <source>Another sprite has the same pixels.</source>
        <translation>Otro sprite tiene los mismos píxeles.</translation>
    </message>
    <message>
        <source>Below the dashed line, sprites are the same bytes as map rows 32–63.</source>
        <translation>Bajo la línea discontinua, los sprites son los mismos bytes que las filas 32–63 del mapa.</translation>
    </message>
    <message>
        <source>Looks like map rows %1–%2</source>
        <translation>Parecen filas %1–%2 del mapa</translation>
    </message>
    <message>
        <source>Map rows %1–%2</source>
        <translation>Filas %1–%2 del mapa</translation>
    </message>
    <message>
        <source>Shared with map rows 32–63</source>
        <translation>Compartido con filas 32–63 del mapa</translation>
    </message>
</context>
<context>
    <name>canvas::WidgetTexts</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>cart::Message</name>
    <message>
        <source>SFX %1 is a drawn waveform, and only SFX 0-7 can be one.</source>
        <translation>El SFX %1 es una onda dibujada, y solo los SFX 0-7 pueden serlo.</translation>
    </message>
    <message>
        <source>SFX %1 is an instrument of SFX %2, and only SFX 0-7 can be one.</source>
        <translation>El SFX %1 es un instrumento del SFX %2, y solo los SFX 0-7 pueden serlo.</translation>
    </message>
    <message>
        <source>SFX %1 has a loop start above 127, which would make it a waveform in SFX 0-7.</source>
        <translation>El SFX %1 tiene un inicio de bucle mayor que 127, lo que en los SFX 0-7 lo convertiría en una onda.</translation>
    </message>
    <message>
        <source>All 64 SFX are in use. Clear one that you do not need, and try again.</source>
        <translation>Los 64 SFX están en uso. Borra uno que no necesites y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>There is no room: pattern %1 would fall off the end. Remove some patterns first.</source>
        <translation>No hay espacio: el patrón %1 se saldría por el final. Quita antes algunos patrones.</translation>
    </message>
    <message>
        <source>The clipboard holds far more text than 64 SFX and 64 patterns make.</source>
        <translation>El portapapeles contiene mucho más texto del que ocupan 64 SFX y 64 patrones.</translation>
    </message>
    <message>
        <source>The clipboard holds no sound. Copy notes, an SFX or patterns first.</source>
        <translation>El portapapeles no contiene sonido. Copia antes notas, un SFX o patrones.</translation>
    </message>
    <message>
        <source>The [sfx] text is cut short: it has no [/sfx]. Copy all of it.</source>
        <translation>El texto [sfx] está incompleto: le falta [/sfx]. Cópialo entero.</translation>
    </message>
    <message>
        <source>The [sfx] text is damaged: character %1 is not a hex digit.</source>
        <translation>El texto [sfx] está dañado: el carácter %1 no es un dígito hexadecimal.</translation>
    </message>
    <message>
        <source>The [sfx] text is damaged: it has %1 digits, and should have %2.</source>
        <translation>El texto [sfx] está dañado: tiene %1 dígitos y debería tener %2.</translation>
    </message>
    <message>
        <source>The [sfx] text holds no SFX and no pattern.</source>
        <translation>El texto [sfx] no contiene ningún SFX ni patrón.</translation>
    </message>
    <message>
        <source>The [sfx] text names SFX %1, and the last is 63.</source>
        <translation>El texto [sfx] menciona el SFX %1, y el último es el 63.</translation>
    </message>
    <message>
        <source>%1 SFX do not fit from SFX %2 on.</source>
        <translation>No caben %1 SFX a partir del SFX %2.</translation>
    </message>
    <message>
        <source>This is a drawn waveform. Paste it into one of SFX 0-7.</source>
        <translation>Es una onda dibujada. Pégala en uno de los SFX 0-7.</translation>
    </message>
    <message>
        <source>%1 patterns do not fit from pattern %2 on.</source>
        <translation>No caben %1 patrones a partir del patrón %2.</translation>
    </message>
    <message>
        <source>These patterns bring an instrument, and SFX 0-7 are all in use. Move or clear one of those, and try again.</source>
        <translation>Estos patrones traen un instrumento, y los SFX 0-7 están todos en uso. Mueve o borra uno de ellos y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>These patterns bring %1 SFX, and only %2 are free. Clear some that you do not need, and try again.</source>
        <translation>Estos patrones traen %1 SFX, y solo hay espacio para %2. Borra algunos que no necesites y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>The [sfx] text is damaged: it plays SFX %1, and lacks it.</source>
        <translation>El texto [sfx] está dañado: usa el SFX %1, pero no lo incluye.</translation>
    </message>
    <message>
        <source>The MIDI file is cut short.</source>
        <translation>El archivo MIDI está incompleto.</translation>
    </message>
    <message>
        <source>The MIDI file is damaged: a length in it has no end.</source>
        <translation>El archivo MIDI está dañado: una de sus longitudes no tiene fin.</translation>
    </message>
    <message>
        <source>The MIDI file has more than %1 parts.</source>
        <translation>El archivo MIDI tiene más de %1 partes.</translation>
    </message>
    <message>
        <source>The MIDI file has no notes.</source>
        <translation>El archivo MIDI no tiene notas.</translation>
    </message>
    <message>
        <source>The MIDI file is damaged: a track holds something that is no event.</source>
        <translation>El archivo MIDI está dañado: una pista contiene algo que no es un evento.</translation>
    </message>
    <message>
        <source>The MIDI file has more than %1 notes.</source>
        <translation>El archivo MIDI tiene más de %1 notas.</translation>
    </message>
    <message>
        <source>This is not a MIDI file: it does not start with MThd.</source>
        <translation>No es un archivo MIDI: no empieza por MThd.</translation>
    </message>
    <message>
        <source>The MIDI file has format %1. Save it as format 0 or 1.</source>
        <translation>El archivo MIDI tiene el formato %1. Guárdalo con el formato 0 o 1.</translation>
    </message>
    <message>
        <source>The MIDI file does not count its time in beats. Save it with a tempo.</source>
        <translation>El archivo MIDI no mide el tiempo en pulsos. Guárdalo con un tempo.</translation>
    </message>
    <message>
        <source>A note would leave PICO-8&apos;s range, which is C0 to D#5.</source>
        <translation>Una nota se saldría del rango de PICO-8, que va de C0 a D#5.</translation>
    </message>
    <message>
        <source>Select three rows or more: the first and the last give the values.</source>
        <translation>Selecciona tres filas o más: la primera y la última dan los valores.</translation>
    </message>
    <message>
        <source>This would last %1 minutes, and an export may last %2. Ask for fewer turns.</source>
        <translation>Duraría %1 minutos, y una exportación puede durar %2. Pide menos vueltas.</translation>
    </message>
    <message>
        <source>SFX %1 is a drawn waveform. Export an SFX that plays it.</source>
        <translation>El SFX %1 es una onda dibujada. Exporta un SFX que la use.</translation>
    </message>
    <message>
        <source>SFX %1 has no notes, so there is nothing to export.</source>
        <translation>El SFX %1 no tiene notas, así que no hay nada que exportar.</translation>
    </message>
    <message>
        <source>Pattern %1 is empty, so no song starts there.</source>
        <translation>El patrón %1 está vacío, así que ahí no empieza ninguna canción.</translation>
    </message>
    <message>
        <source>line %1:%2</source>
        <translation>línea %1:%2</translation>
    </message>
    <message>
        <source>tab %1 line %2:%3</source>
        <translation>pestaña %1 línea %2:%3</translation>
    </message>
    <message>
        <source>error in %1
%2
%3</source>
        <translation>error en %1
%2
%3</translation>
    </message>
    <message>
        <source>the cart has written %1 files, and may start no more</source>
        <translation>el cartucho ha escrito %1 archivos y no puede crear más</translation>
    </message>
    <message>
        <source>%1: the name of a cart ends in .p8, .p8.png or .p8.rom</source>
        <translation>%1: el nombre de un cartucho termina en .p8, .p8.png o .p8.rom</translation>
    </message>
    <message>
        <source>%1: the file is empty</source>
        <translation>%1: el archivo está vacío</translation>
    </message>
    <message>
        <source>%1: this is a PNG file; if it is a cart, rename it to end in .p8.png</source>
        <translation>%1: es un archivo PNG; si es un cartucho, renómbralo para que termine en .p8.png</translation>
    </message>
    <message>
        <source>%1: this is a cart in text form; rename it to end in .p8</source>
        <translation>%1: es un cartucho en forma de texto; renómbralo para que termine en .p8</translation>
    </message>
    <message>
        <source>%1: this is a JPEG picture, which holds no game; get the original .p8.png</source>
        <translation>%1: es una imagen JPEG, que no contiene ningún juego; consigue el .p8.png original</translation>
    </message>
    <message>
        <source>%1: the file is in UTF-16; save it as UTF-8</source>
        <translation>%1: el archivo está en UTF-16; guárdalo como UTF-8</translation>
    </message>
    <message>
        <source>%1: the file would be larger than the limit of %2 MiB</source>
        <translation>%1: el archivo superaría el límite de %2 MiB</translation>
    </message>
    <message>
        <source>this cart is from a PICO-8 newer than 0.2.7 (format %1), and may need what that one added</source>
        <translation>este cartucho es de un PICO-8 posterior al 0.2.7 (formato %1) y puede necesitar sus novedades</translation>
    </message>
    <message>
        <source>line %1 of the file has a comment among its rows of data. It is skipped and kept here, but PICO-8 may read it as data</source>
        <translation>la línea %1 del archivo tiene un comentario entre las filas de datos. Aquí se omite y se conserva, pero PICO-8 podría leerlo como datos</translation>
    </message>
    <message>
        <source>%1: this is not a cart ROM: it has %2 bytes, and a ROM at most %3</source>
        <translation>%1: no es una ROM de cartucho: tiene %2 bytes, y una ROM tiene como máximo %3</translation>
    </message>
    <message>
        <source>%1: the compressed code is damaged or cut short</source>
        <translation>%1: el código comprimido está dañado o incompleto</translation>
    </message>
    <message>
        <source>%1: the code has %2 characters, and this format holds %3; a .p8 file has no limit</source>
        <translation>%1: el código tiene %2 caracteres, y en este formato caben %3; un archivo .p8 no tiene límite</translation>
    </message>
    <message>
        <source>%1: the code compresses to %2 bytes, and this format holds %3; a .p8 file has no limit</source>
        <translation>%1: el código comprimido ocupa %2 bytes, y en este formato caben %3; un archivo .p8 no tiene límite</translation>
    </message>
    <message>
        <source>%1: the picture is %2x%3 pixels, but a cart is %4x%5; a scaled copy or a screenshot holds no game</source>
        <translation>%1: la imagen mide %2x%3 píxeles, pero un cartucho mide %4x%5; una copia escalada o una captura de pantalla no contiene ningún juego</translation>
    </message>
    <message>
        <source>%1: the picture holds no intact cart, as its checksum is wrong; editing, converting or recompressing a .p8.png destroys the game in it, so get the original file</source>
        <translation>%1: la imagen no contiene un cartucho intacto, pues su suma de verificación es incorrecta; editar, convertir o recomprimir un .p8.png destruye el juego que contiene, así que consigue el archivo original</translation>
    </message>
    <message>
        <source>%1: this is a folder, not a file</source>
        <translation>%1: es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>%1: this is not an ordinary file</source>
        <translation>%1: no es un archivo normal</translation>
    </message>
    <message>
        <source>%1: the file is larger than the limit of %2 MiB</source>
        <translation>%1: el archivo supera el límite de %2 MiB</translation>
    </message>
    <message>
        <source>%1: cannot read the file: %2</source>
        <translation>%1: no se puede leer el archivo: %2</translation>
    </message>
    <message>
        <source>%1: only a part of the file could be written: %2. All of it is in %3</source>
        <translation>%1: solo se pudo escribir una parte del archivo: %2. Está completo en %3</translation>
    </message>
    <message>
        <source>%1: cannot write the file: %2</source>
        <translation>%1: no se puede escribir el archivo: %2</translation>
    </message>
    <message>
        <source>%1:%2: a git merge conflict starts here; resolve it, then open the cart again</source>
        <translation>%1:%2: aquí empieza un conflicto de fusión de git; resuélvelo y vuelve a abrir el cartucho</translation>
    </message>
    <message>
        <source>%1:1: this is not a PICO-8 cart, which starts with the line &quot;%2&quot;</source>
        <translation>%1:1: no es un cartucho de PICO-8, que empezaría con la línea &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1:%2: the file ends inside its header, so it was cut short</source>
        <translation>%1:%2: el archivo termina dentro de su cabecera, así que está incompleto</translation>
    </message>
    <message>
        <source>%1:%2: this is a second __%3__ section; a cart has only one</source>
        <translation>%1:%2: esta es una segunda sección __%3__; un cartucho solo tiene una</translation>
    </message>
    <message>
        <source>%1:%2: the file has more than %3 sections</source>
        <translation>%1:%2: el archivo tiene más de %3 secciones</translation>
    </message>
    <message>
        <source>%1:%2: the lines end in CR alone; save the file with LF or CRLF line ends</source>
        <translation>%1:%2: las líneas terminan solo en CR; guarda el archivo con finales de línea LF o CRLF</translation>
    </message>
    <message>
        <source>%1:%2: a number must follow &quot;version&quot;</source>
        <translation>%1:%2: tras &quot;version&quot; debe ir un número</translation>
    </message>
    <message>
        <source>%1:%2: the file ends in the middle of a row of __%3__, so it was cut short; to open what is left, end that line</source>
        <translation>%1:%2: el archivo termina en medio de una fila de __%3__, así que está incompleto; para abrir lo que queda, termina esa línea</translation>
    </message>
    <message>
        <source>%1:%2:%3: &quot;%4&quot; is not a digit, but the __%5__ section holds only digits</source>
        <translation>%1:%2:%3: &quot;%4&quot; no es un dígito, y la sección __%5__ solo contiene dígitos</translation>
    </message>
    <message>
        <source>%1: line %2 of the code starts a git merge conflict; resolve it, then save again</source>
        <translation>%1: en la línea %2 del código empieza un conflicto de fusión de git; resuélvelo y vuelve a guardar</translation>
    </message>
    <message>
        <source>%1: line %2 of the code, &quot;%3&quot;, would be read as the heading of a section; put a space before it, then save again</source>
        <translation>%1: la línea %2 del código, &quot;%3&quot;, se leería como el encabezado de una sección; pon un espacio delante y vuelve a guardar</translation>
    </message>
    <message>
        <source>the [gfx] text says %1x%2 pixels; a side must be from 1 to 128</source>
        <translation>el texto [gfx] indica %1x%2 píxeles; cada lado debe medir de 1 a 128</translation>
    </message>
    <message>
        <source>the [gfx] text says %1x%2 pixels, but holds %3</source>
        <translation>el texto [gfx] indica %1x%2 píxeles, pero contiene %3</translation>
    </message>
    <message>
        <source>%1: the picture is %2x%3 pixels; the limit is %4 a side</source>
        <translation>%1: la imagen mide %2x%3 píxeles; el límite es de %4 por lado</translation>
    </message>
    <message>
        <source>%1: the PNG is damaged: %2</source>
        <translation>%1: el PNG está dañado: %2</translation>
    </message>
    <message>
        <source>%1: the PNG ends too soon, so the file was cut short</source>
        <translation>%1: el PNG termina antes de tiempo, así que el archivo está incompleto</translation>
    </message>
    <message>
        <source>%1: the PNG holds far more data than its size calls for</source>
        <translation>%1: el PNG contiene muchos más datos de los que pide su tamaño</translation>
    </message>
    <message>
        <source>%1: this is not a PNG file</source>
        <translation>%1: no es un archivo PNG</translation>
    </message>
    <message>
        <source>cannot make a PNG: %1</source>
        <translation>no se puede crear un PNG: %1</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Tab %1</source>
        <translation>Pestaña %1</translation>
    </message>
    <message>
        <source>Tab %1: %2</source>
        <translation>Pestaña %1: %2</translation>
    </message>
    <message>
        <source>Sprite %1</source>
        <translation>Sprite %1</translation>
    </message>
    <message>
        <source>Map at %1,%2</source>
        <translation>Mapa en %1,%2</translation>
    </message>
    <message>
        <source>SFX %1</source>
        <translation>SFX %1</translation>
    </message>
    <message>
        <source>Pattern %1</source>
        <translation>Patrón %1</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Studio note %1</source>
        <translation>Nota del estudio %1</translation>
    </message>
    <message>
        <source>Section __%1__</source>
        <translation>Sección __%1__</translation>
    </message>
    <message>
        <source>its condition failed: %1</source>
        <translation>su condición dio un error: %1</translation>
    </message>
    <message>
        <source>what it logs failed: %1</source>
        <translation>lo que registra dio un error: %1</translation>
    </message>
    <message>
        <source>%1 is about to change from %2 to %3</source>
        <translation>%1 va a cambiar de %2 a %3</translation>
    </message>
    <message>
        <source>%1 changed from %2 to %3</source>
        <translation>%1 cambió de %2 a %3</translation>
    </message>
    <message>
        <source>this is longer than %1 characters</source>
        <translation>esto tiene más de %1 caracteres</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>memoria agotada</translation>
    </message>
    <message>
        <source>it failed</source>
        <translation>falló</translation>
    </message>
    <message>
        <source>stopped, since it waits for a frame or runs for more than a second</source>
        <translation>se detuvo, porque espera un fotograma o tarda más de un segundo</translation>
    </message>
    <message>
        <source>the cart has a syntax error, so none of it has run</source>
        <translation>el cartucho tiene un error de sintaxis, así que no se ha ejecutado nada</translation>
    </message>
    <message>
        <source>%1 is no longer there</source>
        <translation>%1 ya no existe</translation>
    </message>
    <message>
        <source>%1 (tab %2, line %3)</source>
        <translation>%1 (pestaña %2, línea %3)</translation>
    </message>
    <message>
        <source>function or expression too complex</source>
        <translation>función o expresión demasiado compleja</translation>
    </message>
    <message>
        <source>the cart is not saved yet, so it has no folder to look in</source>
        <translation>el cartucho aún no se ha guardado, así que no tiene una carpeta donde buscar</translation>
    </message>
    <message>
        <source>outside the cart&apos;s folder, only .lua and .p8 files can be included</source>
        <translation>fuera de la carpeta del cartucho solo se pueden incluir archivos .lua y .p8</translation>
    </message>
    <message>
        <source>unfinished long string</source>
        <translation>cadena larga sin terminar</translation>
    </message>
    <message>
        <source>unfinished long comment</source>
        <translation>comentario largo sin terminar</translation>
    </message>
    <message>
        <source>malformed number near &apos;%1&apos;</source>
        <translation>número mal formado cerca de &apos;%1&apos;</translation>
    </message>
    <message>
        <source>invalid escape sequence &apos;%1&apos;</source>
        <translation>secuencia de escape no válida &apos;%1&apos;</translation>
    </message>
    <message>
        <source>unfinished string</source>
        <translation>cadena sin terminar</translation>
    </message>
    <message>
        <source>PICO-8 accepts a short form whose condition goes on after its brackets, but other tools do not</source>
        <translation>PICO-8 acepta una forma corta cuya condición sigue tras los paréntesis, pero otras herramientas no</translation>
    </message>
    <message>
        <source>Put brackets around the condition</source>
        <translation>Poner la condición entre paréntesis</translation>
    </message>
    <message>
        <source>Remove the blank</source>
        <translation>Quitar el espacio</translation>
    </message>
    <message>
        <source>Move the comment to a line of its own, below</source>
        <translation>Mover el comentario a una línea propia, debajo</translation>
    </message>
    <message>
        <source>a blank or a comment after &apos;?&apos; makes PICO-8 take the next line into this short &apos;if&apos; or &apos;while&apos;</source>
        <translation>un espacio o un comentario tras &apos;?&apos; hace que PICO-8 incluya la línea siguiente en este &apos;if&apos; o &apos;while&apos; corto</translation>
    </message>
    <message>
        <source>%1 gets to %2 in this loop, which is past 32767 and wraps around</source>
        <translation>%1 llega a %2 en este bucle, que pasa de 32767 y da la vuelta</translation>
    </message>
    <message>
        <source>%1 is %2, which is past 32767 and wraps around</source>
        <translation>%1 es %2, que pasa de 32767 y da la vuelta</translation>
    </message>
    <message>
        <source>End the loop at %1</source>
        <translation>Terminar el bucle en %1</translation>
    </message>
    <message>
        <source>this loop never runs, since %1 is past 32767 and wraps around to %2</source>
        <translation>este bucle nunca se ejecuta, porque %1 pasa de 32767 y da la vuelta a %2</translation>
    </message>
    <message>
        <source>no whole number is past 32767, so counting up never ends this loop</source>
        <translation>ningún entero pasa de 32767, así que contar hacia arriba nunca termina este bucle</translation>
    </message>
    <message>
        <source>%1 is past 32767, so it wraps around to %2</source>
        <translation>%1 pasa de 32767, así que se desborda y queda en %2</translation>
    </message>
    <message>
        <source>Change to &apos;%1&apos;</source>
        <translation>Cambiar a &apos;%1&apos;</translation>
    </message>
    <message>
        <source>this table already has &apos;%1&apos;, whose first value is lost</source>
        <translation>esta tabla ya tiene &apos;%1&apos;, cuyo primer valor se pierde</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is already a function, which this one replaces</source>
        <translation>&apos;%1&apos; ya es una función, y esta la reemplaza</translation>
    </message>
    <message>
        <source>this overwrites the built-in function &apos;%1&apos;</source>
        <translation>esto sobrescribe la función integrada &apos;%1&apos;</translation>
    </message>
    <message>
        <source>Rename to &apos;%1&apos;</source>
        <translation>Renombrar a &apos;%1&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is never set, so it is nil</source>
        <translation>&apos;%1&apos; nunca recibe un valor, así que es nil</translation>
    </message>
    <message>
        <source>no goto leads to &apos;%1&apos;</source>
        <translation>ningún goto lleva a &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the parameter &apos;%1&apos; is never used</source>
        <translation>el parámetro &apos;%1&apos; nunca se usa</translation>
    </message>
    <message>
        <source>field &apos;%1&apos; is never set. Did you mean &apos;%2&apos;?</source>
        <translation>el campo &apos;%1&apos; nunca se asigna. ¿Querías decir &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>field &apos;%1&apos; is never set, so it is nil</source>
        <translation>el campo &apos;%1&apos; nunca se asigna, así que es nil</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is never set where this looks for it, so it is nil</source>
        <translation>&apos;%1&apos; nunca se asigna donde esto la busca, así que es nil</translation>
    </message>
    <message>
        <source>field &apos;%1&apos; is never set in this table, so it is nil</source>
        <translation>el campo &apos;%1&apos; nunca se asigna en esta tabla, así que es nil</translation>
    </message>
    <message>
        <source>field &apos;%1&apos; is never read. Did you mean &apos;%2&apos;?</source>
        <translation>el campo &apos;%1&apos; nunca se lee. ¿Querías decir &apos;%2&apos;?</translation>
    </message>
    <message>
        <source>the function &apos;%1&apos; is never used</source>
        <translation>la función &apos;%1&apos; nunca se usa</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is set but never used</source>
        <translation>&apos;%1&apos; recibe un valor, pero nunca se usa</translation>
    </message>
    <message>
        <source>field &apos;%1&apos; is set but never read</source>
        <translation>el campo &apos;%1&apos; se asigna pero nunca se lee</translation>
    </message>
    <message>
        <source>Remove &apos;%1&apos;</source>
        <translation>Quitar &apos;%1&apos;</translation>
    </message>
    <message>
        <source>cannot use &apos;...&apos; outside a vararg function</source>
        <translation>no se puede usar &apos;...&apos; fuera de una función con argumentos variables</translation>
    </message>
    <message>
        <source>The code has more than %1 characters, and is too long to count or run.</source>
        <translation>El código tiene más de %1 caracteres: es demasiado largo para contarlo o ejecutarlo.</translation>
    </message>
    <message>
        <source>The code has %1 tokens. PICO-8 runs at most %2.</source>
        <translation>El código tiene %1 tokens. PICO-8 ejecuta como máximo %2.</translation>
    </message>
    <message>
        <source>The code has %1 characters. PICO-8 loads at most %2.</source>
        <translation>El código tiene %1 caracteres. PICO-8 carga como máximo %2.</translation>
    </message>
    <message>
        <source>The code compresses to %1 bytes. A .p8.png or .p8.rom holds at most %2.</source>
        <translation>El código comprimido ocupa %1 bytes. En un .p8.png o .p8.rom caben como máximo %2.</translation>
    </message>
    <message>
        <source>%1 has no block to close</source>
        <translation>%1 no tiene ningún bloque que cerrar</translation>
    </message>
    <message>
        <source>unexpected symbol near %1</source>
        <translation>símbolo inesperado cerca de %1</translation>
    </message>
    <message>
        <source>&apos;return&apos; must end its block, but %1 follows</source>
        <translation>&apos;return&apos; debe terminar su bloque, pero le sigue %1</translation>
    </message>
    <message>
        <source>&apos;=&apos; or a call expected near %1</source>
        <translation>se esperaba &apos;=&apos; o una llamada cerca de %1</translation>
    </message>
    <message>
        <source>a variable or field expected before %1</source>
        <translation>se esperaba una variable o un campo antes de %1</translation>
    </message>
    <message>
        <source>&apos;?&apos; takes the rest of its line, but %1 follows</source>
        <translation>&apos;?&apos; toma el resto de su línea, pero le sigue %1</translation>
    </message>
    <message>
        <source>a value expected near %1</source>
        <translation>se esperaba un valor cerca de %1</translation>
    </message>
    <message>
        <source>function arguments expected near %1</source>
        <translation>se esperaban argumentos de función cerca de %1</translation>
    </message>
    <message>
        <source>No table is known to come here</source>
        <translation>No se sabe de ninguna tabla que llegue aquí</translation>
    </message>
    <message>
        <source>Any table may come here</source>
        <translation>Aquí puede llegar cualquier tabla</translation>
    </message>
    <message>
        <source>Another table, which the same code may use</source>
        <translation>Otra tabla, que el mismo código puede usar</translation>
    </message>
    <message>
        <source>This string is used as the key</source>
        <translation>Esta cadena se usa como clave</translation>
    </message>
    <message>
        <source>A computed key may look for the old name</source>
        <translation>Una clave calculada puede buscar el nombre antiguo</translation>
    </message>
    <message>
        <source>This loop sees the keys, in an order that depends on their names</source>
        <translation>Este bucle ve las claves, en un orden que depende de sus nombres</translation>
    </message>
    <message>
        <source>The code is too tangled to tell its tables apart</source>
        <translation>El código está demasiado enredado para distinguir sus tablas</translation>
    </message>
    <message>
        <source>PICO-8 knows &apos;%1&apos; by that name, so it must keep it.</source>
        <translation>PICO-8 conoce &apos;%1&apos; por ese nombre, así que debe conservarlo.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may stand for the built-in of that name, so it cannot be renamed.</source>
        <translation>&apos;%1&apos; puede referirse a la función integrada de ese nombre, así que no se puede renombrar.</translation>
    </message>
    <message>
        <source>This &apos;self&apos; comes with the &apos;:&apos; of its function, so it cannot be renamed.</source>
        <translation>Este &apos;self&apos; viene del &apos;:&apos; de su función, así que no se puede renombrar.</translation>
    </message>
    <message>
        <source>&apos;?&apos; calls this &apos;%1&apos;, so it must keep its name.</source>
        <translation>&apos;?&apos; llama a este &apos;%1&apos;, así que debe conservar su nombre.</translation>
    </message>
    <message>
        <source>An included file is missing, and may use &apos;%1&apos;. Mend the #include first.</source>
        <translation>Falta un archivo incluido, que podría usar &apos;%1&apos;. Corrige antes el #include.</translation>
    </message>
    <message>
        <source>A syntax error makes it unclear where &apos;%1&apos; is used. Mend that first.</source>
        <translation>Un error de sintaxis impide saber dónde se usa &apos;%1&apos;. Corrígelo antes.</translation>
    </message>
    <message>
        <source>Put the cursor on a name to rename it.</source>
        <translation>Pon el cursor sobre un nombre para cambiarlo.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a name. Use letters, digits and _, with no digit first, and no keyword.</source>
        <translation>&apos;%1&apos; no puede ser un nombre. Usa letras, dígitos y _, sin empezar por un dígito y sin que sea una palabra clave.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is already in use. Choose another name.</source>
        <translation>&apos;%1&apos; ya está en uso. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Another &apos;%1&apos; is used within its reach, and the two would be mixed up. Choose another name.</source>
        <translation>Se usa otro &apos;%1&apos; dentro de su ámbito, y los dos se confundirían. Elige otro nombre.</translation>
    </message>
    <message>
        <source>The cart has no _draw, _update or flip(), so any change in cycles changes its pace.</source>
        <translation>El cartucho no tiene _draw, _update ni flip(), así que cualquier cambio en los ciclos altera su ritmo.</translation>
    </message>
    <message>
        <source>Another _ENV is in force here, and must lead to the built-in functions.</source>
        <translation>Aquí rige otro _ENV, que debe dar acceso a las funciones integradas.</translation>
    </message>
    <message>
        <source>Items of this table may become nil, after which # may count it differently.</source>
        <translation>Hay elementos de esta tabla que pueden pasar a ser nil, tras lo cual # podría contarla de otra forma.</translation>
    </message>
    <message>
        <source>A call or a computed key in between could change %1, and the local would not follow.</source>
        <translation>Una llamada o una clave calculada intermedia podría cambiar %1, y la variable local no lo reflejaría.</translation>
    </message>
    <message>
        <source>No code names this field, but pairs() or a key that is worked out could reach it.</source>
        <translation>Ningún código nombra este campo, pero pairs() o una clave calculada podrían llegar a él.</translation>
    </message>
    <message>
        <source>The code uses _ENV, through which this name could be reached without being spelled.</source>
        <translation>El código usa _ENV, con el que se podría llegar a este nombre sin escribirlo.</translation>
    </message>
    <message>
        <source>It is in an included file, which another cart may need it from.</source>
        <translation>Está en un archivo incluido, y otro cartucho podría necesitarlo.</translation>
    </message>
    <message>
        <source>&lt;break&gt; not inside a loop</source>
        <translation>&lt;break&gt; fuera de un bucle</translation>
    </message>
    <message>
        <source>no visible label &apos;%1&apos; for &lt;goto&gt;</source>
        <translation>no hay ninguna etiqueta &apos;%1&apos; visible para &lt;goto&gt;</translation>
    </message>
    <message>
        <source>too many local variables (limit is %1)</source>
        <translation>demasiadas variables locales (el límite es %1)</translation>
    </message>
    <message>
        <source>too many local variables (limit is %1, with those of PICO-8&apos;s own functions)</source>
        <translation>demasiadas variables locales (el límite es %1, contando las de las funciones propias de PICO-8)</translation>
    </message>
    <message>
        <source>too many upvalues (limit is %1)</source>
        <translation>demasiados upvalues (el límite es %1)</translation>
    </message>
    <message>
        <source>too many labels or gotos (limit is %1)</source>
        <translation>demasiadas etiquetas o gotos (el límite es %1)</translation>
    </message>
    <message>
        <source>label &apos;%1&apos; already defined</source>
        <translation>la etiqueta &apos;%1&apos; ya está definida</translation>
    </message>
    <message>
        <source>&lt;goto %1&gt; jumps into the scope of local &apos;%2&apos;</source>
        <translation>&lt;goto %1&gt; salta al ámbito de la variable local &apos;%2&apos;</translation>
    </message>
    <message>
        <source>more than %1 #include lines</source>
        <translation>más de %1 líneas #include</translation>
    </message>
    <message>
        <source>the code is longer than %1 characters, the most that Cartwright reads</source>
        <translation>el código tiene más de %1 caracteres, el máximo que lee Cartwright</translation>
    </message>
    <message>
        <source>there are no files to include here</source>
        <translation>aquí no hay archivos que incluir</translation>
    </message>
    <message>
        <source>cannot include %1: %2</source>
        <translation>no se puede incluir %1: %2</translation>
    </message>
    <message>
        <source>cannot include %1: it has no tab %2</source>
        <translation>no se puede incluir %1: no tiene pestaña %2</translation>
    </message>
    <message>
        <source>%1 is itself included, so it cannot include %2. Move this line to the cart.</source>
        <translation>%1 ya es un archivo incluido, así que no puede incluir %2. Mueve esta línea al cartucho.</translation>
    </message>
    <message>
        <source>Insert &apos;%1&apos;</source>
        <translation>Insertar &apos;%1&apos;</translation>
    </message>
    <message>
        <source>code is nested more than %1 levels deep</source>
        <translation>el código tiene más de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>%1 expected near %2</source>
        <translation>se esperaba %1 cerca de %2</translation>
    </message>
    <message>
        <source>unclosed %1: %2 expected</source>
        <translation>%1 sin cerrar: se esperaba %2</translation>
    </message>
    <message>
        <source>the constant %1 must be a number, a string in quotes, true, false or nil</source>
        <translation>la constante %1 debe ser un número, una cadena entre comillas, true, false o nil</translation>
    </message>
    <message>
        <source>the code has no global or top-level local named %1</source>
        <translation>el código no tiene ninguna variable global ni local de nivel superior llamada %1</translation>
    </message>
    <message>
        <source>%1:%2: expected a tick and the buttons (0-65535), such as &quot;120 16&quot;, or another line of a recording</source>
        <translation>%1:%2: se esperaba un tick y los botones (0-65535), como &quot;120 16&quot;, u otra línea de una grabación</translation>
    </message>
    <message>
        <source>%1:%2: this recording was made by a newer Cartwright</source>
        <translation>%1:%2: esta grabación se hizo con un Cartwright más reciente</translation>
    </message>
    <message>
        <source>The game is replacing %1, which it saved before you rewound. That save is kept as %2.</source>
        <translation>El juego está reemplazando %1, que guardó antes de que rebobinaras. Esos datos se conservan como %2.</translation>
    </message>
    <message>
        <source>%1: the map is from another version of Cartwright</source>
        <translation>%1: el mapa es de otra versión de Cartwright</translation>
    </message>
    <message>
        <source>%1: the minified code has lines 1 to %2</source>
        <translation>%1: el código minificado tiene las líneas 1 a %2</translation>
    </message>
    <message>
        <source>Line %1 is in the code that runs packed functions. Go down the lines that the error lists, and give the first that is past %2.</source>
        <translation>La línea %1 es del código que ejecuta las funciones empaquetadas. Recorre las líneas que enumera el error e indica la primera posterior a la %2.</translation>
    </message>
    <message>
        <source>%1: this is not a map that minify wrote</source>
        <translation>%1: no es un mapa escrito por minify</translation>
    </message>
    <message>
        <source>%1: this player is not part of this build of Cartwright</source>
        <translation>%1: este reproductor no forma parte de esta compilación de Cartwright</translation>
    </message>
    <message>
        <source>%1: this is not a plate, as it has no %2</source>
        <translation>%1: no es una plantilla, pues no tiene %2</translation>
    </message>
    <message>
        <source>The player for this export is still being built, which takes some minutes the first time. You can go on working, or export a PICO-8 cart.</source>
        <translation>El reproductor para esta exportación aún se está compilando, lo que tarda unos minutos la primera vez. Puedes seguir trabajando o exportar un cartucho de PICO-8.</translation>
    </message>
    <message>
        <source>The player for this export could not be built. %1 says why; scripts/build tries again.</source>
        <translation>No se pudo compilar el reproductor para esta exportación. %1 indica el motivo; scripts/build lo intenta de nuevo.</translation>
    </message>
    <message>
        <source>%1: this player is damaged</source>
        <translation>%1: este reproductor está dañado</translation>
    </message>
    <message>
        <source>%1: there is no such cart beside this one</source>
        <translation>%1: no existe ese cartucho junto a este</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>Escribiendo %1</translation>
    </message>
    <message>
        <source>a game can have at most %1 carts</source>
        <translation>un juego puede tener como máximo %1 cartuchos</translation>
    </message>
    <message>
        <source>Minifying %1</source>
        <translation>Minificando %1</translation>
    </message>
    <message>
        <source>%1: this is the name of a cart, and the export is not one</source>
        <translation>%1: es un nombre de cartucho, y la exportación no es un cartucho</translation>
    </message>
    <message>
        <source>%1: two outputs would be written to this file</source>
        <translation>%1: se escribirían dos salidas en este archivo</translation>
    </message>
    <message>
        <source>%1: the game is made from this file, so it is not written over</source>
        <translation>%1: el juego se crea a partir de este archivo, así que no se sobrescribe</translation>
    </message>
    <message>
        <source>The other carts ask for %1, and will not find it as %2.</source>
        <translation>Los otros cartuchos piden %1 y no lo encontrarán como %2.</translation>
    </message>
    <message>
        <source>PICO-8 will load the older %1 in place of %2. Delete it.</source>
        <translation>PICO-8 cargará el antiguo %1 en lugar de %2. Elimínalo.</translation>
    </message>
    <message>
        <source>%1 is bundled for its data alone, since its code does not run: %2</source>
        <translation>%1 se incluye solo por sus datos, porque su código no se ejecuta: %2</translation>
    </message>
    <message>
        <source>Measuring the game</source>
        <translation>Midiendo el juego</translation>
    </message>
    <message>
        <source>Playing both versions</source>
        <translation>Ejecutando ambas versiones</translation>
    </message>
    <message>
        <source>Saving tokens</source>
        <translation>Ahorrando tokens</translation>
    </message>
    <message>
        <source>Playtesting the game</source>
        <translation>Probando el juego</translation>
    </message>
    <message>
        <source>Packing the least busy code</source>
        <translation>Empaquetando el código menos usado</translation>
    </message>
    <message>
        <source>Moving text into unused memory</source>
        <translation>Moviendo texto a la memoria sin usar</translation>
    </message>
    <message>
        <source>The game looked for the cart “%1”, which is not bundled.</source>
        <translation>El juego buscó el cartucho “%1”, que no está empaquetado.</translation>
    </message>
    <message>
        <source>%1 is in that folder already, and is left as it is.</source>
        <translation>%1 ya está en esa carpeta y se deja como está.</translation>
    </message>
    <message>
        <source>%1: the code is %2 tokens over PICO-8&apos;s limit of %3. %4</source>
        <translation>%1: el código supera en %2 tokens el límite de PICO-8, que es %3. %4</translation>
    </message>
    <message>
        <source>%1: the code is %2 characters over PICO-8&apos;s limit of %3. %4</source>
        <translation>%1: el código supera en %2 caracteres el límite de PICO-8, que es %3. %4</translation>
    </message>
    <message>
        <source>%1: the code is %2 compressed bytes over PICO-8&apos;s limit of %3. %4</source>
        <translation>%1: el código supera en %2 bytes comprimidos el límite de PICO-8, que es %3. %4</translation>
    </message>
    <message>
        <source>It fits without a name map, which takes some room.</source>
        <translation>Cabe sin el mapa de nombres, que ocupa algo de espacio.</translation>
    </message>
    <message>
        <source>It fits if it is minified.</source>
        <translation>Cabe si se minifica.</translation>
    </message>
    <message>
        <source>It fits if fields are renamed too.</source>
        <translation>Cabe si también se renombran los campos.</translation>
    </message>
    <message>
        <source>Move some of it to another cart, or export for the web or the desktop, where it fits.</source>
        <translation>Mueve una parte a otro cartucho, o exporta para la web o el escritorio, donde sí cabe.</translation>
    </message>
    <message>
        <source>Cut that much, or export for the web or the desktop, where it fits. The largest parts are %1.</source>
        <translation>Recorta esa cantidad, o exporta para la web o el escritorio, donde sí cabe. Las partes más grandes son %1.</translation>
    </message>
    <message>
        <source>%1: a constant is a name and a value, such as debug=false</source>
        <translation>%1: una constante es un nombre y un valor, como debug=false</translation>
    </message>
    <message>
        <source>constants can only be set in code that is minified</source>
        <translation>solo se pueden fijar constantes en código minificado</translation>
    </message>
    <message>
        <source>Code of more than %1 tokens is not packed. Move some of it to another cart.</source>
        <translation>El código de más de %1 tokens no se empaqueta. Mueve una parte a otro cartucho.</translation>
    </message>
    <message>
        <source>All that can be packed is packed. Move some of it to another cart.</source>
        <translation>Ya está empaquetado todo lo posible. Mueve una parte a otro cartucho.</translation>
    </message>
    <message>
        <source>All is packed that can be without dropping frames. The largest functions left are %1: cut them down, make them faster, or put --$pack before one.</source>
        <translation>Está empaquetado todo lo posible sin perder fotogramas. Las mayores funciones que quedan son %1: recórtalas, hazlas más rápidas o pon --$pack delante de una.</translation>
    </message>
    <message>
        <source>The cart has printed %1 MB in a minute. The rest of that minute&apos;s output is dropped.</source>
        <translation>El cartucho ha impreso %1 MB en un minuto. Se descarta el resto de la salida de ese minuto.</translation>
    </message>
    <message>
        <source>function or control structure too long</source>
        <translation>función o estructura de control demasiado larga</translation>
    </message>
    <message>
        <source>The loop at the top level is running now, and goes on with the old code.</source>
        <translation>El bucle del nivel superior se está ejecutando, y sigue con el código anterior.</translation>
    </message>
    <message>
        <source>%1 is running now, and that call goes on with the old code.</source>
        <translation>%1 se está ejecutando, y esa llamada sigue con el código anterior.</translation>
    </message>
    <message>
        <source>%1 has become a local, or is no longer one, and the running loop cannot follow.</source>
        <translation>%1 ha pasado a ser local, o ha dejado de serlo, y el bucle en marcha no puede seguir el cambio.</translation>
    </message>
    <message>
        <source>Copies of %1 made earlier do not have the variable %2, so they keep the old code.</source>
        <translation>Las copias de %1 creadas antes no tienen la variable %2, así que conservan el código anterior.</translation>
    </message>
    <message>
        <source>the cart named a file with control characters</source>
        <translation>el cartucho indicó un nombre de archivo con caracteres de control</translation>
    </message>
    <message>
        <source>%1: a cart cannot use files outside its folders</source>
        <translation>%1: un cartucho no puede usar archivos fuera de sus carpetas</translation>
    </message>
    <message>
        <source>%1: a cart cannot use a file of this name</source>
        <translation>%1: un cartucho no puede usar un archivo con este nombre</translation>
    </message>
    <message>
        <source>the cart has written %1 MiB, and may write no more</source>
        <translation>el cartucho ha escrito %1 MiB y no puede escribir más</translation>
    </message>
    <message>
        <source>%1 was not written in the project, since %2</source>
        <translation>%1 no se escribió en el proyecto, porque %2</translation>
    </message>
    <message>
        <source>%1: cannot write the file</source>
        <translation>%1: no se puede escribir el archivo</translation>
    </message>
    <message>
        <source>%1: this is not data that cstore() wrote, so it is ignored</source>
        <translation>%1: no son datos escritos por cstore(), así que se ignoran</translation>
    </message>
    <message>
        <source>The start-up fails now (%1), so what it makes is as before.</source>
        <translation>El arranque ahora falla (%1), así que lo que crea sigue como antes.</translation>
    </message>
    <message>
        <source>The start-up no longer comes to the running loop, so what it makes is as before.</source>
        <translation>El arranque ya no llega al bucle en marcha, así que lo que crea sigue como antes.</translation>
    </message>
    <message>
        <source>The start-up does not end, or waits for input, so what it makes is as before.</source>
        <translation>El arranque no termina, o espera al jugador, así que lo que crea sigue como antes.</translation>
    </message>
    <message>
        <source>This run&apos;s start-up was too long to repeat, so what it made is as before.</source>
        <translation>El arranque de esta partida duró demasiado para repetirlo, así que lo que creó sigue como antes.</translation>
    </message>
    <message>
        <source>The game goes on saving under the name that cartdata() had before.</source>
        <translation>El juego sigue guardando con el nombre que cartdata() tenía antes.</translation>
    </message>
    <message>
        <source>The game is not running, so the edit takes a restart.</source>
        <translation>El juego no está en ejecución, así que el cambio requiere reiniciar.</translation>
    </message>
    <message>
        <source>The cart has saved %1 captures in a minute. Further ones are skipped until the next.</source>
        <translation>El cartucho ha guardado %1 capturas en un minuto. Las demás se omiten hasta el minuto siguiente.</translation>
    </message>
    <message>
        <source>%1: the file is larger than %2 MiB</source>
        <translation>%1: el archivo ocupa más de %2 MiB</translation>
    </message>
    <message>
        <source>%1: its layers have more than %2 cells</source>
        <translation>%1: sus capas tienen más de %2 celdas</translation>
    </message>
    <message>
        <source>%1: this was kept by a newer Cartwright</source>
        <translation>%1: lo guardó un Cartwright más reciente</translation>
    </message>
    <message>
        <source>%1: a world has at most %2 kinds of entity, with %3 fields each</source>
        <translation>%1: un mundo tiene como máximo %2 tipos de entidad, con %3 campos cada uno</translation>
    </message>
    <message>
        <source>%1: it is missing or empty, and %2 has entities of its kinds</source>
        <translation>%1: falta o está vacío, y %2 tiene entidades de sus tipos</translation>
    </message>
    <message>
        <source>%1: this is not a project file: %2</source>
        <translation>%1: no es un archivo de proyecto: %2</translation>
    </message>
    <message>
        <source>%1: the start cart must be inside the project&apos;s folder</source>
        <translation>%1: el cartucho inicial debe estar dentro de la carpeta del proyecto</translation>
    </message>
    <message>
        <source>%1: the build command must be one line of visible text, of at most %2 bytes</source>
        <translation>%1: la orden de compilación debe ser una línea de texto visible, de %2 bytes como máximo</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; must be a text in quotes</source>
        <translation>%1: &quot;%2&quot; debe ser un texto entre comillas</translation>
    </message>
    <message>
        <source>%1: the picture has %2x%3 pixels, and the most is 128x128. Shrink it, or cut it into tiles</source>
        <translation>%1: la imagen tiene %2x%3 píxeles y el máximo es 128x128. Redúcela o córtala en tiles</translation>
    </message>
    <message>
        <source>%1: the file is damaged</source>
        <translation>%1: el archivo está dañado</translation>
    </message>
    <message>
        <source>%1: this is not a Tiled map in the TMX format</source>
        <translation>%1: no es un mapa de Tiled en formato TMX</translation>
    </message>
    <message>
        <source>it declares an entity</source>
        <translation>declara una entidad XML</translation>
    </message>
    <message>
        <source>%1:%2: the XML is damaged: %3</source>
        <translation>%1:%2: el XML está dañado: %3</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation>tiene más de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>it has more than %1 elements</source>
        <translation>tiene más de %1 elementos</translation>
    </message>
    <message>
        <source>%1: the tiles are %2x%3 pixels; a cart&apos;s are 8x8</source>
        <translation>%1: los tiles miden %2x%3 píxeles; los de un cartucho miden 8x8</translation>
    </message>
    <message>
        <source>%1: the map is not orthogonal, as a cart&apos;s is</source>
        <translation>%1: el mapa no es ortogonal, como el de un cartucho</translation>
    </message>
    <message>
        <source>%1: its image layers</source>
        <translation>%1: sus capas de imagen</translation>
    </message>
    <message>
        <source>%1: properties that are classes of Tiled&apos;s</source>
        <translation>%1: propiedades que son clases de Tiled</translation>
    </message>
    <message>
        <source>%1: the animations of its tiles</source>
        <translation>%1: las animaciones de sus tiles</translation>
    </message>
    <message>
        <source>%1: the map is infinite; turn that off in Tiled&apos;s map properties</source>
        <translation>%1: el mapa es infinito; desactiva esa opción en las propiedades del mapa en Tiled</translation>
    </message>
    <message>
        <source>%1: the map has no cells</source>
        <translation>%1: el mapa no tiene celdas</translation>
    </message>
    <message>
        <source>%1: it has more than %2 layers</source>
        <translation>%1: tiene más de %2 capas</translation>
    </message>
    <message>
        <source>%1: the offsets and the parallax of its layers</source>
        <translation>%1: los desplazamientos y el paralaje de sus capas</translation>
    </message>
    <message>
        <source>%1: it has more than %2 entities</source>
        <translation>%1: tiene más de %2 entidades</translation>
    </message>
    <message>
        <source>%1: what its objects have from templates that cannot be read</source>
        <translation>%1: lo que sus objetos toman de plantillas que no se pueden leer</translation>
    </message>
    <message>
        <source>%1: what its objects have from tilesets that cannot be read</source>
        <translation>%1: lo que sus objetos toman de tilesets que no se pueden leer</translation>
    </message>
    <message>
        <source>%1: how its objects are turned and flipped</source>
        <translation>%1: los giros y volteos de sus objetos</translation>
    </message>
    <message>
        <source>%1: in layer %2, how tiles are flipped or rotated (%3, from %4,%5)</source>
        <translation>%1: en la capa %2, los volteos y giros de los tiles (%3, desde %4,%5)</translation>
    </message>
    <message>
        <source>%1: in layer %2, tiles that are not among the sheet&apos;s 256 (%3, from %4,%5)</source>
        <translation>%1: en la capa %2, tiles que no están entre los 256 de la hoja (%3, desde %4,%5)</translation>
    </message>
    <message>
        <source>the level takes %1 bytes (%2x%3 cells, layers: %4), which is %5 more than PICO-8&apos;s upper memory</source>
        <translation>el nivel ocupa %1 bytes (%2x%3 celdas, capas: %4), %5 más que la memoria alta de PICO-8</translation>
    </message>
    <message>
        <source>the level is %1 cells wide, which is %2 more than PICO-8&apos;s map can be</source>
        <translation>el nivel mide %1 celdas de ancho, %2 más de lo que admite el mapa de PICO-8</translation>
    </message>
    <message>
        <source>%1: it has more than %2 tilesets and templates</source>
        <translation>%1: tiene más de %2 tilesets y plantillas</translation>
    </message>
    <message>
        <source>%1: the tileset is %2 tiles wide; the sprite sheet is 16</source>
        <translation>%1: el tileset tiene %2 tiles de ancho; la hoja de sprites tiene 16</translation>
    </message>
    <message>
        <source>%1:%2: the layer is damaged: it does not hold the map&apos;s %3 cells</source>
        <translation>%1:%2: la capa está dañada: no contiene las %3 celdas del mapa</translation>
    </message>
    <message>
        <source>SFX %1 is a drawn waveform, and has no notes.</source>
        <translation>El SFX %1 es una onda dibujada y no tiene notas.</translation>
    </message>
    <message>
        <source>an unknown exception</source>
        <translation>una excepción desconocida</translation>
    </message>
    <message>
        <source>There is no cart %1. It looked beside the first cart for %2.p8 and %2.p8.png, and for revisions such as %2-0.p8.png. Download that from PICO-8&apos;s forum, and put it there.</source>
        <translation>No existe el cartucho %1. Se buscaron %2.p8, %2.p8.png y revisiones como %2-0.p8.png junto al primer cartucho. Descárgalo del foro de PICO-8 y ponlo ahí.</translation>
    </message>
    <message>
        <source>There is no cart %1. It looked beside the first cart, in any letter case.</source>
        <translation>No existe el cartucho %1. Se buscó junto al primer cartucho, sin distinguir mayúsculas.</translation>
    </message>
    <message>
        <source>There is no cart %1. It looked beside the first cart for %1.p8, %1.p8.png, %1.png and %1.p8.rom, in any letter case.</source>
        <translation>No existe el cartucho %1. Se buscaron %1.p8, %1.p8.png, %1.png y %1.p8.rom junto al primer cartucho, sin distinguir mayúsculas.</translation>
    </message>
    <message>
        <source>%1 and %2 differ only in the case of their letters; rename one of them</source>
        <translation>%1 y %2 solo se distinguen por las mayúsculas; cambia el nombre de uno</translation>
    </message>
    <message>
        <source>%1: another program has just changed this file</source>
        <translation>%1: otro programa acaba de modificar este archivo</translation>
    </message>
    <message>
        <source>%1. Only these files were written: %2</source>
        <translation>%1. Solo se escribieron estos archivos: %2</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>En %1: %2</translation>
    </message>
    <message>
        <source>%1: there is no cart in this folder</source>
        <translation>%1: no hay ningún cartucho en esta carpeta</translation>
    </message>
    <message>
        <source>it is outside the project</source>
        <translation>está fuera del proyecto</translation>
    </message>
    <message>
        <source>it is a hidden file, or in a hidden folder</source>
        <translation>es un archivo oculto o está en una carpeta oculta</translation>
    </message>
    <message>
        <source>it is another kind of file, or a link to one</source>
        <translation>es otro tipo de archivo, o un enlace a uno</translation>
    </message>
    <message>
        <source>a build command might run it</source>
        <translation>una orden de compilación podría ejecutarlo</translation>
    </message>
    <message>
        <source>%1: the file has been deleted</source>
        <translation>%1: el archivo se ha eliminado</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 is included by more than %2 other carts, which is too many to follow</source>
        <translation>%1 está incluido en más de %2 cartuchos, demasiados para seguirlos</translation>
    </message>
    <message>
        <source>%1: there is a file of that name already</source>
        <translation>%1: ya hay un archivo con ese nombre</translation>
    </message>
    <message>
        <source>%1: a cart keeps its extension. Save As gives it another format</source>
        <translation>%1: un cartucho conserva su extensión. Guardar como le da otro formato</translation>
    </message>
    <message>
        <source>%1: a project keeps at least one cart</source>
        <translation>%1: un proyecto conserva al menos un cartucho</translation>
    </message>
    <message>
        <source>its name was typed as the game ran. Run the game again to have it written</source>
        <translation>su nombre se escribió con el juego en marcha. Ejecuta el juego de nuevo para que se escriba</translation>
    </message>
    <message>
        <source>There was not enough memory to apply an edit.</source>
        <translation>No hubo memoria suficiente para aplicar un cambio.</translation>
    </message>
    <message>
        <source>Play has made %1 anew, so it is a guess that the edit belongs there.</source>
        <translation>La partida ha vuelto a crear %1, así que no es seguro que el cambio vaya ahí.</translation>
    </message>
    <message>
        <source>It is a guess which item of %1 is which.</source>
        <translation>No es seguro qué elemento de %1 es cuál.</translation>
    </message>
    <message>
        <source>%1 belongs to a coroutine or loop that has begun, and stays as it was.</source>
        <translation>%1 pertenece a una corrutina o un bucle que ya ha empezado, y sigue como estaba.</translation>
    </message>
    <message>
        <source>%1 is running now, and that call is past the code that changed.</source>
        <translation>%1 se está ejecutando, y esa llamada ya ha pasado el código que cambió.</translation>
    </message>
    <message>
        <source>%1: on Windows, a cart cannot use a file of this name</source>
        <translation>%1: en Windows, un cartucho no puede usar un archivo con este nombre</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs its table as &apos;%2&apos;, so call it with &apos;:&apos;</source>
        <translation>&apos;%1&apos; necesita su tabla como &apos;%2&apos;, así que llámala con &apos;:&apos;</translation>
    </message>
    <message>
        <source>&apos;:&apos; gives &apos;%1&apos; its table as &apos;%2&apos;, so call it with &apos;.&apos;</source>
        <translation>&apos;:&apos; le pasa a &apos;%1&apos; su tabla como &apos;%2&apos;, así que llámala con &apos;.&apos;</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes no arguments, so this is ignored</source>
        <translation>&apos;%1&apos; no recibe argumentos, así que esto se ignora</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes only one argument, so this is ignored</source>
        <translation>&apos;%1&apos; solo recibe un argumento, así que esto se ignora</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes only %2 arguments, so this is ignored</source>
        <translation>&apos;%1&apos; solo recibe %2 argumentos, así que esto se ignora</translation>
    </message>
    <message>
        <source>Remove what is ignored</source>
        <translation>Quitar lo que se ignora</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is global, so all that this function makes shares the last one</source>
        <translation>&apos;%1&apos; es global, así que todo lo que crea esta función comparte la última</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is global, so it is overwritten when this function calls itself</source>
        <translation>&apos;%1&apos; es global, así que se sobrescribe cuando esta función se llama a sí misma</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is global, so &apos;%2&apos; overwrites it while it is needed here</source>
        <translation>&apos;%1&apos; es global, así que &apos;%2&apos; la sobrescribe mientras aquí hace falta</translation>
    </message>
    <message>
        <source>Make &apos;%1&apos; local</source>
        <translation>Hacer &apos;%1&apos; local</translation>
    </message>
    <message>
        <source>Ignore this problem</source>
        <translation>Ignorar este problema</translation>
    </message>
    <message>
        <source>Stopped where %1 is written</source>
        <translation>Detenido donde se escribe %1</translation>
    </message>
    <message>
        <source>%1: these checks stay here, since %2 holds others</source>
        <translation>%1: estas comprobaciones se quedan aquí, porque %2 ya contiene otras</translation>
    </message>
    <message>
        <source>%1: a check may last an hour at most</source>
        <translation>%1: una comprobación puede durar una hora como mucho</translation>
    </message>
    <message>
        <source>a frame takes %1% of the CPU, most of it in %2</source>
        <translation>un fotograma usa el %1% de la CPU, sobre todo en %2</translation>
    </message>
    <message>
        <source>the game hangs in %1</source>
        <translation>el juego se cuelga en %1</translation>
    </message>
    <message>
        <source>the game hangs: it has finished no frame since tick %1</source>
        <translation>el juego se cuelga: no termina ningún fotograma desde el tick %1</translation>
    </message>
    <message>
        <source>the frame that ends in tick %1 takes %2% of the CPU</source>
        <translation>el fotograma que acaba en el tick %1 usa el %2% de la CPU</translation>
    </message>
    <message>
        <source>the picture is not as it was recorded, between ticks %1 and %2</source>
        <translation>la imagen no es como se grabó, entre los ticks %1 y %2</translation>
    </message>
    <message>
        <source>%1: the name of a tiny ROM ends in .p8.rom</source>
        <translation>%1: el nombre de una ROM diminuta termina en .p8.rom</translation>
    </message>
    <message>
        <source>the [%1] text holds something other than hex digits</source>
        <translation>el texto [%1] contiene algo que no son dígitos hexadecimales</translation>
    </message>
    <message>
        <source>the [%1] text is cut short</source>
        <translation>el texto [%1] está incompleto</translation>
    </message>
    <message>
        <source>%1 has assets, but includes no file in its folder whose name ends in %2</source>
        <translation>%1 tiene recursos, pero no incluye ningún archivo de su carpeta cuyo nombre acabe en %2</translation>
    </message>
    <message>
        <source>%1 was generated by a newer Cartwright, so it is not replaced</source>
        <translation>%1 lo generó un Cartwright más nuevo, así que no se reemplaza</translation>
    </message>
    <message>
        <source>%1 has been edited by hand, so it is not replaced</source>
        <translation>%1 se ha editado a mano, así que no se reemplaza</translation>
    </message>
    <message>
        <source>%1: another program has changed the cart memory that holds packed assets, so that is not replaced</source>
        <translation>%1: otro programa ha cambiado la memoria del cartucho que guarda recursos empaquetados, así que no se reemplaza</translation>
    </message>
    <message>
        <source>%1 was saved again, but taking it would replace sprites that were painted here</source>
        <translation>%1 se ha vuelto a guardar, pero tomarlo reemplazaría sprites pintados aquí</translation>
    </message>
    <message>
        <source>%1 is generated for another cart. Give this one&apos;s #include line another name</source>
        <translation>%1 se genera para otro cartucho. Pon otro nombre en la línea #include de este</translation>
    </message>
    <message>
        <source>with its levels and not minified, the code compresses to %1 bytes, which is %2 more than a cart holds</source>
        <translation>con sus niveles y sin minificar, el código se comprime a %1 bytes, %2 más de los que caben en un cartucho</translation>
    </message>
    <message>
        <source>with its levels and not minified, the code has %1 characters, which is %2 more than a cart holds</source>
        <translation>con sus niveles y sin minificar, el código tiene %1 caracteres, %2 más de los que caben en un cartucho</translation>
    </message>
    <message>
        <source>%1: pixels that have none of the 16 colours, and get the nearest: %2</source>
        <translation>%1: píxeles que no tienen ninguno de los 16 colores y reciben el más cercano: %2</translation>
    </message>
    <message>
        <source>%1: the small decoder would take over two seconds for it, so the quick one is used</source>
        <translation>%1: el decodificador menor tardaría más de dos segundos, así que se usa el rápido</translation>
    </message>
    <message>
        <source>Left out of the game: %1</source>
        <translation>Queda fuera del juego: %1</translation>
    </message>
    <message>
        <source>%1: its cells take %2 characters, and the most is %3. Make two tables of it</source>
        <translation>%1: sus celdas ocupan %2 caracteres y el máximo es %3. Divídela en dos tablas</translation>
    </message>
    <message>
        <source>%1: a sheet has room for %2 of its %3 frames</source>
        <translation>%1: en una hoja caben %2 de sus %3 fotogramas</translation>
    </message>
    <message>
        <source>%1: there is no room for the tag &quot;%2&quot;</source>
        <translation>%1: no hay sitio para la etiqueta &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1: its layers have more than %2 million pixels to draw</source>
        <translation>%1: sus capas tienen más de %2 millones de píxeles que dibujar</translation>
    </message>
    <message>
        <source>%1: the pixels of the layer &quot;%2&quot; are damaged</source>
        <translation>%1: los píxeles de la capa &quot;%2&quot; están dañados</translation>
    </message>
    <message>
        <source>%1: the layer &quot;%2&quot; has the blend mode %3, and only Normal can be drawn here. Merge it down, or hide it</source>
        <translation>%1: la capa &quot;%2&quot; tiene el modo de fusión %3, y aquí solo se puede dibujar Normal. Combínala u ocúltala</translation>
    </message>
    <message>
        <source>%1: the group &quot;%2&quot; has an opacity of its own, which cannot be drawn here. Flatten it</source>
        <translation>%1: el grupo &quot;%2&quot; tiene opacidad propia, que aquí no se puede dibujar. Acóplalo</translation>
    </message>
    <message>
        <source>%1: the tiles of the layer &quot;%2&quot; are in another file, which is not read</source>
        <translation>%1: las casillas de la capa &quot;%2&quot; están en otro archivo, que no se lee</translation>
    </message>
    <message>
        <source>%1: the Aseprite file is damaged, or not all there</source>
        <translation>%1: el archivo de Aseprite está dañado o incompleto</translation>
    </message>
    <message>
        <source>%1: the picture is wider or higher than %2 pixels</source>
        <translation>%1: la imagen mide más de %2 píxeles de ancho o de alto</translation>
    </message>
    <message>
        <source>%1: the layer &quot;%2&quot; is of a kind that cannot be drawn here. Hide it</source>
        <translation>%1: la capa &quot;%2&quot; es de un tipo que aquí no se puede dibujar. Ocúltala</translation>
    </message>
    <message>
        <source>%1: this is not an Aseprite file</source>
        <translation>%1: esto no es un archivo de Aseprite</translation>
    </message>
    <message>
        <source>%1:%2: a cell starts with a quote that is never closed</source>
        <translation>%1:%2: una celda empieza con unas comillas que no se cierran</translation>
    </message>
    <message>
        <source>%1: a table has at most %2 KiB</source>
        <translation>%1: una tabla tiene como mucho %2 KiB</translation>
    </message>
    <message>
        <source>%1: this is a workbook. Save it as &quot;CSV UTF-8&quot;</source>
        <translation>%1: esto es un libro de cálculo. Guárdalo como &quot;CSV UTF-8&quot;</translation>
    </message>
    <message>
        <source>%1:%2: the file is not in UTF-8. Save it as &quot;CSV UTF-8&quot;</source>
        <translation>%1:%2: el archivo no está en UTF-8. Guárdalo como &quot;CSV UTF-8&quot;</translation>
    </message>
    <message>
        <source>%1: the table has no row with the names of its columns</source>
        <translation>%1: la tabla no tiene una fila con los nombres de sus columnas</translation>
    </message>
    <message>
        <source>%1:%2: two columns are called &apos;%3&apos;</source>
        <translation>%1:%2: dos columnas se llaman &apos;%3&apos;</translation>
    </message>
    <message>
        <source>%1:%2: &quot;%3&quot; is in column %4, which has no name in line %5</source>
        <translation>%1:%2: &quot;%3&quot; está en la columna %4, que no tiene nombre en la línea %5</translation>
    </message>
    <message>
        <source>%1: a table has at most %2 rows and %3 columns</source>
        <translation>%1: una tabla tiene como mucho %2 filas y %3 columnas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no number from -32768 to 32767, such as 1200 or 0.5. Change it, or make the column one of text</source>
        <translation>&quot;%1&quot; no es un número de -32768 a 32767, como 1200 o 0.5. Cámbialo o haz que la columna sea de texto</translation>
    </message>
    <message>
        <source>PICO-8&apos;s font has no %1, and prints other glyphs for it</source>
        <translation>La fuente de PICO-8 no tiene %1, e imprime otros glifos en su lugar</translation>
    </message>
    <message>
        <source>%1:%2: %3</source>
        <translation>%1:%2: %3</translation>
    </message>
    <message>
        <source>%1:%2: in the column &apos;%3&apos;, %4</source>
        <translation>%1:%2: en la columna &apos;%3&apos;, %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be a fraction or thousands, since both marks are in use. Use one, and none for thousands</source>
        <translation>&quot;%1&quot; puede ser un decimal o millares, pues se usan ambos signos. Usa uno solo, y ninguno para los millares</translation>
    </message>
    <message>
        <source>%1: a cart has at most %2 assets</source>
        <translation>%1: un cartucho tiene como mucho %2 recursos</translation>
    </message>
    <message>
        <source>the cart&apos;s line about %1 is damaged, or was written by a newer Cartwright</source>
        <translation>la línea del cartucho sobre %1 está dañada, o la escribió un Cartwright más nuevo</translation>
    </message>
    <message>
        <source>A name has up to %1 small letters, digits and _, with no digit first, and is no keyword.</source>
        <translation>Un nombre tiene hasta %1 minúsculas, dígitos y _, no empieza por dígito y no es una palabra clave.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the name of a built-in.</source>
        <translation>&apos;%1&apos; es el nombre de una función integrada.</translation>
    </message>
    <message>
        <source>Assets are files beside the cart, so save it as a .p8 first.</source>
        <translation>Los recursos son archivos junto al cartucho, así que guárdalo antes como .p8.</translation>
    </message>
    <message>
        <source>%1: an asset is a PNG, an Aseprite file, a CSV file or a cart. Save a workbook as &quot;CSV UTF-8&quot;</source>
        <translation>%1: un recurso es un PNG, un archivo de Aseprite, un CSV o un cartucho. Guarda un libro de cálculo como &quot;CSV UTF-8&quot;</translation>
    </message>
    <message>
        <source>%1: this is a picture, and no code. Make it an asset</source>
        <translation>%1: esto es una imagen, no código. Conviértela en un recurso</translation>
    </message>
    <message>
        <source>a cart follows at most %1 files</source>
        <translation>un cartucho sigue como mucho %1 archivos</translation>
    </message>
    <message>
        <source>%1: the map has no tile layer</source>
        <translation>%1: el mapa no tiene ninguna capa de tiles</translation>
    </message>
    <message>
        <source>%1: there is no tile layer &apos;%2&apos;. It has: %3</source>
        <translation>%1: no hay ninguna capa de tiles &apos;%2&apos;. Tiene: %3</translation>
    </message>
    <message>
        <source>a cart&apos;s map cannot hold this. %1</source>
        <translation>el mapa de un cartucho no admite esto. %1</translation>
    </message>
    <message>
        <source>%1: its objects (%2), which only a world has</source>
        <translation>%1: sus objetos (%2), que solo tiene un mundo</translation>
    </message>
    <message>
        <source>%1: its tiles pack to %2 bytes, which is %3 more than a whole cart holds. Share the levels out among several carts</source>
        <translation>%1: sus tiles empaquetados ocupan %2 bytes, %3 más de lo que cabe en un cartucho entero. Reparte los niveles entre varios cartuchos</translation>
    </message>
    <message>
        <source>%1: its texts use nearly every character, and leave none to part them</source>
        <translation>%1: sus textos usan casi todos los caracteres y no dejan ninguno para separarlos</translation>
    </message>
    <message>
        <source>%1: its entities and fields take %2 characters, which is %3 more than a string holds. Share the levels out among several worlds</source>
        <translation>%1: sus entidades y campos ocupan %2 caracteres, %3 más de lo que cabe en una cadena. Reparte los niveles entre varios mundos</translation>
    </message>
    <message>
        <source>%1: the picture %2. Import that on the Sprites page</source>
        <translation>%1: la imagen %2. Impórtala en la página Sprites</translation>
    </message>
    <message>
        <source>%1: the field %2, which is a list or a tile</source>
        <translation>%1: el campo %2, que es una lista o un tile</translation>
    </message>
    <message>
        <source>%1: the level %2, which is too large</source>
        <translation>%1: el nivel %2, que es demasiado grande</translation>
    </message>
    <message>
        <source>%1: the background picture %2</source>
        <translation>%1: la imagen de fondo %2</translation>
    </message>
    <message>
        <source>%1: the depth of the level %2</source>
        <translation>%1: la profundidad del nivel %2</translation>
    </message>
    <message>
        <source>%1: the layer %2, whose grid is no multiple of 8 pixels</source>
        <translation>%1: la capa %2, cuya cuadrícula no es múltiplo de 8 píxeles</translation>
    </message>
    <message>
        <source>%1: the offset of the layer %2</source>
        <translation>%1: el desplazamiento de la capa %2</translation>
    </message>
    <message>
        <source>%1: the rules and the values of the layer %2. The tiles that they gave are kept</source>
        <translation>%1: las reglas y los valores de la capa %2. Los tiles que generaron se conservan</translation>
    </message>
    <message>
        <source>%1: in layer %2, tiles that lie beyond 128x128 pixels of their picture, or off its grid</source>
        <translation>%1: en la capa %2, tiles que quedan más allá de 128x128 píxeles de su imagen, o fuera de su cuadrícula</translation>
    </message>
    <message>
        <source>%1: in layer %2, the first tile of the picture, since sprite 0 is an empty cell</source>
        <translation>%1: en la capa %2, el primer tile de la imagen, ya que el sprite 0 es una celda vacía</translation>
    </message>
    <message>
        <source>%1: in layer %2, tiles that lie under others</source>
        <translation>%1: en la capa %2, tiles que quedan debajo de otros</translation>
    </message>
    <message>
        <source>%1: in layer %2, how far tiles lie off the grid</source>
        <translation>%1: en la capa %2, cuánto se apartan los tiles de la cuadrícula</translation>
    </message>
    <message>
        <source>%1: in field %2, links to entities of other levels</source>
        <translation>%1: en el campo %2, enlaces a entidades de otros niveles</translation>
    </message>
    <message>
        <source>%1: this is not a project of LDtk 1.0 or later, or it is damaged</source>
        <translation>%1: no es un proyecto de LDtk 1.0 o posterior, o está dañado</translation>
    </message>
    <message>
        <source>%1: its tileset has only %2 tiles</source>
        <translation>%1: su tileset solo tiene %2 tiles</translation>
    </message>
    <message>
        <source>%1: sprite %2 would become sprite 0, which is an empty cell</source>
        <translation>%1: el sprite %2 pasaría a ser el sprite 0, que es una celda vacía</translation>
    </message>
    <message>
        <source>%1, which is a level of the world already</source>
        <translation>%1, que ya es un nivel del mundo</translation>
    </message>
    <message>
        <source>%1: the maps that it takes in by a pattern</source>
        <translation>%1: los mapas que incluye mediante un patrón</translation>
    </message>
    <message>
        <source>%1: in field %2, &apos;%3&apos;, which is no number from -32768 to 32767</source>
        <translation>%1: en el campo %2, &apos;%3&apos;, que no es un número de -32768 a 32767</translation>
    </message>
    <message>
        <source>%1: in field %2, &apos;%3&apos;, which is no level of the world</source>
        <translation>%1: en el campo %2, &apos;%3&apos;, que no es un nivel del mundo</translation>
    </message>
    <message>
        <source>%1: it has %2 levels, and the most is %3</source>
        <translation>%1: tiene %2 niveles, y el máximo es %3</translation>
    </message>
    <message>
        <source>%1: the JSON is damaged: %2</source>
        <translation>%1: el JSON está dañado: %2</translation>
    </message>
    <message>
        <source>its properties</source>
        <translation>sus propiedades</translation>
    </message>
    <message>
        <source>entity %1</source>
        <translation>entidad %1</translation>
    </message>
    <message>
        <source>kind %1</source>
        <translation>tipo %1</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>capa %1</translation>
    </message>
    <message>
        <source>%1, from cell %2,%3</source>
        <translation>%1, desde la celda %2,%3</translation>
    </message>
    <message>
        <source>its size or its tilesets</source>
        <translation>su tamaño o sus tilesets</translation>
    </message>
    <message>
        <source>%1: this is not a world of Tiled&apos;s, with a list of maps</source>
        <translation>%1: no es un mundo de Tiled con una lista de mapas</translation>
    </message>
    <message>
        <source>the layer %1, whose tiles are all from another tileset</source>
        <translation>la capa %1, cuyos tiles son todos de otro tileset</translation>
    </message>
    <message>
        <source>all of the world, until this is mended: %1</source>
        <translation>todo el mundo, hasta que se arregle esto: %1</translation>
    </message>
    <message>
        <source>Levels come from .tmx, .world and .ldtk files. Edit a tileset in Tiled.</source>
        <translation>Los niveles vienen de archivos .tmx, .world y .ldtk. Edita los tilesets en Tiled.</translation>
    </message>
    <message>
        <source>The game starts as soon as before.</source>
        <translation>El juego arranca tan pronto como antes.</translation>
    </message>
    <message>
        <source>The game starts %1 ms later.</source>
        <translation>El juego arranca %1 ms más tarde.</translation>
    </message>
    <message>
        <source>Saying the same in fewer words saved %1 tokens.</source>
        <translation>Decir lo mismo con menos palabras ahorró %1 tokens.</translation>
    </message>
    <message>
        <source>Packing the least busy code into a string saved %1 tokens, after %2 for the code that runs it.</source>
        <translation>Empaquetar el código menos usado en una cadena ahorró %1 tokens, descontados los %2 del código que lo ejecuta.</translation>
    </message>
    <message>
        <source>Packing added %1 tokens, since the code that runs packed functions takes %2.</source>
        <translation>Empaquetar añadió %1 tokens, porque el código que ejecuta las funciones empaquetadas ocupa %2.</translation>
    </message>
    <message>
        <source>%1 Parts packed: %2, the largest being %3.</source>
        <translation>%1 Partes empaquetadas: %2; las mayores son %3.</translation>
    </message>
    <message>
        <source>Packed parts that never ran in the plays: %1. Packed code is about eight times slower, so play those scenes, or keep a function as it is with --$no-pack.</source>
        <translation>Partes empaquetadas que no se ejecutaron en las partidas: %1. El código empaquetado es unas ocho veces más lento, así que juega esas escenas o conserva una función tal cual con --$no-pack.</translation>
    </message>
    <message>
        <source>%1 bytes of text went into blank sprites, map or sounds, which are blank again once the game has started.</source>
        <translation>%1 bytes de texto pasaron a sprites, mapa o sonidos vacíos, que vuelven a quedar vacíos al arrancar el juego.</translation>
    </message>
    <message>
        <source>In %6 seconds of play, CPU goes from %1% to %2% on average, and from %3% to %4% in the busiest frame. %5</source>
        <translation>En %6 segundos de juego, la CPU pasa del %1% al %2% de media, y del %3% al %4% en el fotograma más cargado. %5</translation>
    </message>
    <message>
        <source>It takes %1 compressed bytes more than minifying alone.</source>
        <translation>Ocupa %1 bytes comprimidos más que solo minificado.</translation>
    </message>
    <message>
        <source>The game drops frames that it did not before. Keep its busiest functions as they are with --$no-pack.</source>
        <translation>El juego pierde fotogramas que antes no perdía. Conserva tal cual sus funciones más usadas con --$no-pack.</translation>
    </message>
    <message>
        <source>The game shows other frames than before in one of the plays. That happens if it shows its CPU or memory, drops frames already, or relies on the order of pairs().</source>
        <translation>El juego muestra fotogramas distintos en una de las partidas. Ocurre si muestra su CPU o su memoria, si ya pierde fotogramas o si depende del orden de pairs().</translation>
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
        <translation>Color %1</translation>
    </message>
    <message>
        <source>Sprite %1</source>
        <translation>Sprite %1</translation>
    </message>
    <message>
        <source>SFX %1</source>
        <translation>SFX %1</translation>
    </message>
    <message>
        <source>Pattern %1</source>
        <translation>Patrón %1</translation>
    </message>
    <message>
        <source>Flag %1</source>
        <translation>Flag %1</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Flags</translation>
    </message>
    <message>
        <source>Fill pattern</source>
        <translation>Patrón de relleno</translation>
    </message>
    <message>
        <source>Screen palette</source>
        <translation>Paleta de pantalla</translation>
    </message>
    <message>
        <source>Drawing palette</source>
        <translation>Paleta de dibujo</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Fundido</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
</context>
<context>
    <name>code::CodeModel</name>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
</context>
<context>
    <name>code::CodePane</name>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>L&amp;ines</source>
        <translation>&amp;Líneas</translation>
    </message>
    <message>
        <source>C&amp;ursors</source>
        <translation>C&amp;ursores</translation>
    </message>
    <message>
        <source>Gl&amp;yphs</source>
        <translation>&amp;Glifos</translation>
    </message>
    <message>
        <source>Colours and &amp;Art</source>
        <translation>Colores y &amp;arte</translation>
    </message>
    <message>
        <source>Ta&amp;bs</source>
        <translation>Pes&amp;tañas</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Show the problems</source>
        <translation>Mostrar los problemas</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 error</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 errores</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 aviso</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 avisos</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Línea %1, columna %2</translation>
    </message>
    <message>
        <source>This is an included file. Its #include line decides its name and its place.</source>
        <translation>Este es un archivo incluido. Su línea #include decide su nombre y su posición.</translation>
    </message>
    <message>
        <source>The name becomes a comment on the tab&apos;s first line.</source>
        <translation>El nombre pasa a ser un comentario en la primera línea de la pestaña.</translation>
    </message>
    <message>
        <source>Name this tab &apos;%1&apos;</source>
        <translation>Llamar &apos;%1&apos; a esta pestaña</translation>
    </message>
    <message>
        <source>Name of the tab</source>
        <translation>Nombre de la pestaña</translation>
    </message>
    <message>
        <source>A cart keeps at least one tab.</source>
        <translation>Un cartucho conserva al menos una pestaña.</translation>
    </message>
    <message>
        <source>Delete Tab</source>
        <translation>Eliminar pestaña</translation>
    </message>
    <message>
        <source>Delete this tab and the code in it?</source>
        <translation>¿Eliminar esta pestaña y el código que contiene?</translation>
    </message>
    <message>
        <source>Undo brings it back.</source>
        <translation>Deshacer la recupera.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>The tab keeps an #include line. The file is written when you save.</source>
        <translation>En la pestaña queda una línea #include. El archivo se escribe al guardar.</translation>
    </message>
    <message>
        <source>Move this tab&apos;s code to %1</source>
        <translation>Mover el código de esta pestaña a %1</translation>
    </message>
    <message>
        <source>Name of the file</source>
        <translation>Nombre del archivo</translation>
    </message>
    <message>
        <source>This works on a file that the cart includes once, and as a whole.</source>
        <translation>Esto funciona con un archivo que el cartucho incluye una sola vez y entero.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>C&amp;ortar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Copy for PICO-&amp;8</source>
        <translation>Copiar para PICO-&amp;8</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>Toggle Co&amp;mment</source>
        <translation>&amp;Alternar comentario</translation>
    </message>
    <message>
        <source>&amp;Indent</source>
        <translation>Aumentar san&amp;gría</translation>
    </message>
    <message>
        <source>U&amp;nindent</source>
        <translation>&amp;Reducir sangría</translation>
    </message>
    <message>
        <source>&amp;Duplicate Lines</source>
        <translation>&amp;Duplicar líneas</translation>
    </message>
    <message>
        <source>De&amp;lete Lines</source>
        <translation>&amp;Eliminar líneas</translation>
    </message>
    <message>
        <source>Move Lines &amp;Up</source>
        <translation>&amp;Subir líneas</translation>
    </message>
    <message>
        <source>Move Lines Do&amp;wn</source>
        <translation>&amp;Bajar líneas</translation>
    </message>
    <message>
        <source>Insert &amp;Glyph…</source>
        <translation>Insertar &amp;glifo…</translation>
    </message>
    <message>
        <source>Insert &amp;Hiragana…</source>
        <translation>Insertar &amp;hiragana…</translation>
    </message>
    <message>
        <source>hiragana</source>
        <translation>hiragana</translation>
    </message>
    <message>
        <source>Insert &amp;Katakana…</source>
        <translation>Insertar &amp;katakana…</translation>
    </message>
    <message>
        <source>katakana</source>
        <translation>katakana</translation>
    </message>
    <message>
        <source>&amp;Shift and a Letter Type a Glyph</source>
        <translation>&amp;Shift y una letra escriben un glifo</translation>
    </message>
    <message>
        <source>&amp;Wrap Long Lines</source>
        <translation>A&amp;justar líneas largas</translation>
    </message>
    <message>
        <source>Type &amp;Puny Letters</source>
        <translation>Escribir letras &amp;pequeñas (puny)</translation>
    </message>
    <message>
        <source>C&amp;omplete</source>
        <translation>Co&amp;mpletar</translation>
    </message>
    <message>
        <source>Show Pa&amp;rameters</source>
        <translation>Mostrar p&amp;arámetros</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nombrar…</translation>
    </message>
    <message>
        <source>Fi&amp;x Problem…</source>
        <translation>Corr&amp;egir problema…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formatear</translation>
    </message>
    <message>
        <source>Format the &amp;Whole Project</source>
        <translation>Formatear todo el pro&amp;yecto</translation>
    </message>
    <message>
        <source>Increase Number</source>
        <translation>Aumentar número</translation>
    </message>
    <message>
        <source>Decrease Number</source>
        <translation>Reducir número</translation>
    </message>
    <message>
        <source>Add Cursor &amp;Above</source>
        <translation>Añadir cursor &amp;arriba</translation>
    </message>
    <message>
        <source>Add Cursor &amp;Below</source>
        <translation>Añadir cursor a&amp;bajo</translation>
    </message>
    <message>
        <source>Select &amp;Next Occurrence</source>
        <translation>Seleccionar la &amp;siguiente aparición</translation>
    </message>
    <message>
        <source>Select All &amp;Occurrences</source>
        <translation>Seleccionar &amp;todas las apariciones</translation>
    </message>
    <message>
        <source>Go to Start of Line</source>
        <translation>Ir al inicio de la línea</translation>
    </message>
    <message>
        <source>Go to End of Line</source>
        <translation>Ir al final de la línea</translation>
    </message>
    <message>
        <source>Go to Top</source>
        <translation>Ir al principio</translation>
    </message>
    <message>
        <source>Go to Bottom</source>
        <translation>Ir al final</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Buscar…</translation>
    </message>
    <message>
        <source>Go to &amp;Symbol…</source>
        <translation>Ir a un &amp;símbolo…</translation>
    </message>
    <message>
        <source>&amp;PICO-8 Reference</source>
        <translation>Referencia de &amp;PICO-8</translation>
    </message>
    <message>
        <source>&amp;Help on This</source>
        <translation>Ayuda sobre &amp;esto</translation>
    </message>
    <message>
        <source>&amp;Replace…</source>
        <translation>&amp;Reemplazar…</translation>
    </message>
    <message>
        <source>Find Ne&amp;xt</source>
        <translation>Buscar si&amp;guiente</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Buscar an&amp;terior</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Ir a la &amp;definición</translation>
    </message>
    <message>
        <source>Find R&amp;eferences</source>
        <translation>Buscar re&amp;ferencias</translation>
    </message>
    <message>
        <source>Show &amp;Call Hierarchy</source>
        <translation>Mostrar la &amp;jerarquía de llamadas</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>Ir a la &amp;línea…</translation>
    </message>
    <message>
        <source>Go to &amp;Matching Bracket or End</source>
        <translation>Ir al paréntesis o end &amp;correspondiente</translation>
    </message>
    <message>
        <source>Next Function</source>
        <translation>Función siguiente</translation>
    </message>
    <message>
        <source>Previous Function</source>
        <translation>Función anterior</translation>
    </message>
    <message>
        <source>Next &amp;Problem</source>
        <translation>&amp;Problema siguiente</translation>
    </message>
    <message>
        <source>Previous Problem</source>
        <translation>Problema anterior</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>Go F&amp;orward</source>
        <translation>Ad&amp;elante</translation>
    </message>
    <message>
        <source>PICO-8 shows no more than %1 tabs.</source>
        <translation>PICO-8 no muestra más de %1 pestañas.</translation>
    </message>
    <message>
        <source>New &amp;Tab</source>
        <translation>&amp;Nueva pestaña</translation>
    </message>
    <message>
        <source>&amp;Name Tab…</source>
        <translation>N&amp;ombrar pestaña…</translation>
    </message>
    <message>
        <source>&amp;Delete Tab</source>
        <translation>&amp;Eliminar pestaña</translation>
    </message>
    <message>
        <source>&amp;Close File</source>
        <translation>&amp;Cerrar archivo</translation>
    </message>
    <message>
        <source>Move Tab to a &amp;File…</source>
        <translation>Mover pestaña a un arc&amp;hivo…</translation>
    </message>
    <message>
        <source>Move File &amp;into the Cart</source>
        <translation>&amp;Mover archivo al cartucho</translation>
    </message>
    <message>
        <source>Move Tab &amp;Left</source>
        <translation>Mover pestaña a la &amp;izquierda</translation>
    </message>
    <message>
        <source>Move Tab &amp;Right</source>
        <translation>Mover pestaña a la &amp;derecha</translation>
    </message>
    <message>
        <source>N&amp;ext Tab</source>
        <translation>Pestaña &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>Pestaña &amp;anterior</translation>
    </message>
    <message>
        <source>Sp&amp;lit View</source>
        <translation>Di&amp;vidir vista</translation>
    </message>
    <message>
        <source>Go to Ot&amp;her Side</source>
        <translation>Ir al otro la&amp;do</translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation>&amp;Plegar</translation>
    </message>
    <message>
        <source>&amp;Unfold</source>
        <translation>&amp;Desplegar</translation>
    </message>
    <message>
        <source>Fold &amp;All</source>
        <translation>Plegar &amp;todo</translation>
    </message>
    <message>
        <source>U&amp;nfold All</source>
        <translation>D&amp;esplegar todo</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>Actual &amp;Size</source>
        <translation>Tamaño &amp;real</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Put the cursor on a name first.</source>
        <translation>Primero pon el cursor sobre un nombre.</translation>
    </message>
    <message>
        <source>Nothing in the code sets &apos;%1&apos;.</source>
        <translation>Nada en el código asigna &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>References to %1</source>
        <translation>Referencias a %1</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>pestaña</translation>
    </message>
    <message>
        <source>cart</source>
        <translation>cartucho</translation>
    </message>
    <message>
        <source>included file</source>
        <translation>archivo incluido</translation>
    </message>
    <message>
        <source>Go to a function, variable, tab or file</source>
        <translation>Ir a una función, variable, pestaña o archivo</translation>
    </message>
    <message>
        <source>Nothing has such a name.</source>
        <translation>No hay nada con ese nombre.</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may be any of these</source>
        <translation>&apos;%1&apos; puede ser cualquiera de estos</translation>
    </message>
    <message>
        <source>Put the cursor on a function&apos;s name, or inside a function, first.</source>
        <translation>Pon primero el cursor en el nombre de una función, o dentro de una función.</translation>
    </message>
    <message>
        <source>The top level</source>
        <translation>El nivel superior</translation>
    </message>
    <message>
        <source>%1 calls</source>
        <translation>%1 llamadas</translation>
    </message>
    <message>
        <source>Calls to %1</source>
        <translation>Llamadas a %1</translation>
    </message>
    <message>
        <source>none that are known</source>
        <translation>ninguna conocida</translation>
    </message>
    <message>
        <source>Calls from %1</source>
        <translation>Llamadas desde %1</translation>
    </message>
    <message>
        <source>none of the cart&apos;s functions</source>
        <translation>ninguna función del cartucho</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>Escribe un número del 1 al %1.</translation>
    </message>
    <message>
        <source>Go to line %1</source>
        <translation>Ir a la línea %1</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>The code has no functions yet.</source>
        <translation>El código aún no tiene funciones.</translation>
    </message>
    <message>
        <source>No problems were found.</source>
        <translation>No se encontraron problemas.</translation>
    </message>
    <message>
        <source>There is no bracket or keyword with a partner here.</source>
        <translation>Aquí no hay ningún paréntesis ni palabra clave con pareja.</translation>
    </message>
    <message>
        <source>Ignore: %1</source>
        <translation>Ignorar: %1</translation>
    </message>
    <message>
        <source>Type a new name for &apos;%1&apos;.</source>
        <translation>Escribe un nombre nuevo para &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>1 place</source>
        <translation>1 lugar</translation>
    </message>
    <message>
        <source>%1 places</source>
        <translation>%1 lugares</translation>
    </message>
    <message>
        <source>See what renaming &apos;%1&apos; to &apos;%2&apos; would change…</source>
        <translation>Ver qué cambiaría al renombrar &apos;%1&apos; a &apos;%2&apos;…</translation>
    </message>
    <message>
        <source>Rename &apos;%1&apos; to &apos;%2&apos;</source>
        <translation>Renombrar &apos;%1&apos; a &apos;%2&apos;</translation>
    </message>
    <message>
        <source>%1, in %2 carts</source>
        <translation>%1, en %2 cartuchos</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nombre nuevo</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>May be the same</source>
        <translation>Puede ser el mismo</translation>
    </message>
    <message>
        <source>The code has changed in the meantime, so nothing was renamed.</source>
        <translation>El código cambió mientras tanto, así que no se renombró nada.</translation>
    </message>
    <message>
        <source>Only PICO-8&apos;s Lua can be formatted.</source>
        <translation>Solo se puede formatear el Lua de PICO-8.</translation>
    </message>
    <message>
        <source>Files formatted: %1. Undo takes it back.</source>
        <translation>Archivos formateados: %1. Deshacer lo revierte.</translation>
    </message>
    <message>
        <source>There is nothing on this line that has a plain fix.</source>
        <translation>En esta línea no hay nada con una corrección sencilla.</translation>
    </message>
    <message>
        <source>This must be fixed before the code can be formatted: %1</source>
        <translation>Hay que corregir esto antes de formatear el código: %1</translation>
    </message>
    <message>
        <source>Its first line says that this file is generated, so it is left as it is.</source>
        <translation>Su primera línea dice que este archivo es generado, así que se deja como está.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formatear</translation>
    </message>
    <message>
        <source>The code is already formatted.</source>
        <translation>El código ya está formateado.</translation>
    </message>
    <message>
        <source>Put the cursor on a number first.</source>
        <translation>Primero pon el cursor sobre un número.</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Local</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parámetro</translation>
    </message>
    <message>
        <source>Loop variable</source>
        <translation>Variable de bucle</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>%1 for more</source>
        <translation>%1 para ver más</translation>
    </message>
    <message>
        <source>Part of PICO-8 itself, for its prompt or its main loop.</source>
        <translation>Parte del propio PICO-8, para su línea de comandos o su bucle principal.</translation>
    </message>
    <message>
        <source>never read</source>
        <translation>nunca se lee</translation>
    </message>
    <message>
        <source>read once</source>
        <translation>se lee una vez</translation>
    </message>
    <message>
        <source>read %1 times</source>
        <translation>se lee %1 veces</translation>
    </message>
    <message>
        <source>set in %1 places</source>
        <translation>se asigna en %1 lugares</translation>
    </message>
    <message>
        <source>Ctrl+drag to change it</source>
        <translation>Ctrl+arrastrar para cambiarlo</translation>
    </message>
    <message>
        <source>Click to pick another. Ctrl+click opens it</source>
        <translation>Clic para elegir otro. Ctrl+clic lo abre</translation>
    </message>
    <message>
        <source>Click to change it</source>
        <translation>Clic para cambiarlo</translation>
    </message>
    <message>
        <source>Click to play it</source>
        <translation>Haz clic para reproducirlo</translation>
    </message>
    <message>
        <source>Click to open its editor</source>
        <translation>Haz clic para abrir su editor</translation>
    </message>
    <message>
        <source>%1 to fix it</source>
        <translation>%1 para corregirlo</translation>
    </message>
    <message>
        <source>Tab %1</source>
        <translation>Pestaña %1</translation>
    </message>
    <message>
        <source>Change Number</source>
        <translation>Cambiar número</translation>
    </message>
    <message>
        <source>seen</source>
        <translation>visto</translation>
    </message>
    <message>
        <source>seen: %1</source>
        <translation>visto: %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>the first %1 of %2</source>
        <translation>los primeros %1 de %2</translation>
    </message>
    <message>
        <source>Insert</source>
        <translation>Insertar</translation>
    </message>
</context>
<context>
    <name>code::CodeView</name>
    <message>
        <source>%1 tokens</source>
        <translation>%1 tokens</translation>
    </message>
</context>
<context>
    <name>code::ColourPicker</name>
    <message>
        <source>Colour on the screen</source>
        <translation>Color en la pantalla</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
</context>
<context>
    <name>code::Completer</name>
    <message>
        <source>local</source>
        <translation>local</translation>
    </message>
    <message>
        <source>global</source>
        <translation>global</translation>
    </message>
    <message>
        <source>field</source>
        <translation>campo</translation>
    </message>
    <message>
        <source>seen</source>
        <translation>visto</translation>
    </message>
    <message>
        <source>PICO-8</source>
        <translation>PICO-8</translation>
    </message>
    <message>
        <source>keyword</source>
        <translation>palabra clave</translation>
    </message>
    <message>
        <source>label</source>
        <translation>etiqueta</translation>
    </message>
    <message>
        <source>of other tables</source>
        <translation>de otras tablas</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>Sugerencias</translation>
    </message>
    <message>
        <source>Nothing completes this.</source>
        <translation>No hay nada que complete esto.</translation>
    </message>
    <message>
        <source>Put the cursor between the brackets of a call to see its parameters.</source>
        <translation>Pon el cursor entre los paréntesis de una llamada para ver sus parámetros.</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Completar</translation>
    </message>
</context>
<context>
    <name>code::EditorGroup</name>
    <message>
        <source>Tab %1. Double-click to name it, drag to move it.</source>
        <translation>Pestaña %1. Haz doble clic para nombrarla o arrástrala para moverla.</translation>
    </message>
    <message>
        <source>%1
It is saved with the cart.</source>
        <translation>%1
Se guarda con el cartucho.</translation>
    </message>
    <message>
        <source>Write your game here. Try:  print(&quot;hello&quot;)</source>
        <translation>Escribe aquí tu juego. Prueba:  print(&quot;hola&quot;)</translation>
    </message>
</context>
<context>
    <name>code::FadePicker</name>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Use hidden colours</source>
        <translation>Usar colores ocultos</translation>
    </message>
    <message>
        <source>The sprites at this step</source>
        <translation>Los sprites en este paso</translation>
    </message>
    <message>
        <source>Fade to</source>
        <translation>Fundir a</translation>
    </message>
    <message>
        <source> steps</source>
        <translation> pasos</translation>
    </message>
    <message>
        <source>The code may count on this number of steps.</source>
        <translation>Puede que el código cuente con este número de pasos.</translation>
    </message>
    <message>
        <source>The colours at each step</source>
        <translation>Los colores de cada paso</translation>
    </message>
    <message>
        <source>A row for each step. Choose a cell to adjust it.</source>
        <translation>Una fila por paso. Elige una celda para ajustarla.</translation>
    </message>
    <message>
        <source>This cell</source>
        <translation>Esta celda</translation>
    </message>
</context>
<context>
    <name>code::FillPicker</name>
    <message>
        <source>Cells of the pattern</source>
        <translation>Celdas del patrón</translation>
    </message>
    <message>
        <source>The pattern, repeated</source>
        <translation>El patrón, repetido</translation>
    </message>
    <message>
        <source>Dark cells are transparent</source>
        <translation>Las celdas oscuras son transparentes</translation>
    </message>
    <message>
        <source>For sprites too</source>
        <translation>También para los sprites</translation>
    </message>
    <message>
        <source>Through the secondary palette</source>
        <translation>A través de la paleta secundaria</translation>
    </message>
    <message>
        <source>Pattern %1</source>
        <translation>Patrón %1</translation>
    </message>
    <message>
        <source>Light cells get the colour; dark ones its second, or nothing.</source>
        <translation>Las celdas claras reciben el color; las oscuras, el segundo o nada.</translation>
    </message>
</context>
<context>
    <name>code::FindBar</name>
    <message>
        <source>Match case</source>
        <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Palabras completas</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Expresión regular</translation>
    </message>
    <message>
        <source>Find in the whole cart</source>
        <translation>Buscar en todo el cartucho</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Only in the cart in front</source>
        <translation>Solo en el cartucho actual</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>With a regular expression, $1 stands for its first group.</source>
        <translation>Con una expresión regular, $1 representa su primer grupo.</translation>
    </message>
    <message>
        <source>Replace too</source>
        <translation>Reemplazar también</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Shift+Enter</source>
        <translation>Shift+Enter</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>List all matches</source>
        <translation>Listar todas las coincidencias</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>Find in all the carts</source>
        <translation>Buscar en todos los cartuchos</translation>
    </message>
    <message>
        <source>Not found: %1</source>
        <translation>No se encontró: %1</translation>
    </message>
    <message>
        <source>Gave up at %1</source>
        <translation>Interrumpida en %1</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Sin resultados</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>Resultados: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>The search gave up at %1, where this expression has too many ways to match. Nothing was replaced. Try it without a repeat inside a repeat.</source>
        <translation>La búsqueda se interrumpió en %1, donde esta expresión tiene demasiadas formas de coincidir. No se reemplazó nada. Prueba sin una repetición dentro de otra.</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>Reemplazos: %1</translation>
    </message>
    <message>
        <source>%1 replaced in %2 files</source>
        <translation>%1 reemplazos en %2 archivos</translation>
    </message>
    <message>
        <source>Matches of %1</source>
        <translation>Coincidencias de %1</translation>
    </message>
</context>
<context>
    <name>code::GlyphNames</name>
    <message>
        <source>hiragana %1</source>
        <translation>hiragana %1</translation>
    </message>
    <message>
        <source>katakana %1</source>
        <translation>katakana %1</translation>
    </message>
    <message>
        <source>left arc,right arc</source>
        <translation>arco izquierdo,arco derecho</translation>
    </message>
    <message>
        <source>hollow circle,block,checkerboard,cat,down,dots,shuriken,ball,heart,eye,person,house,left,face,note,o button,diamond,ellipsis,right,star,hourglass,up,birds,zigzag,x button,horizontal lines,vertical lines</source>
        <extracomment>Names of glyphs, in order and parted by commas.</extracomment>
        <translation>círculo hueco,bloque,damero,gato,abajo,puntos,shuriken,bola,corazón,ojo,persona,casa,izquierda,cara,nota,botón o,rombo,puntos suspensivos,derecha,estrella,reloj de arena,arriba,pájaros,zigzag,botón x,líneas horizontales,líneas verticales</translation>
    </message>
    <message>
        <source>bar,filled square,hollow square,five dots,four dots,pause,back,forward,open quote,close quote,yen,interpunct,japanese comma,japanese stop,dakuten,handakuten</source>
        <translation>barra,cuadrado relleno,cuadrado hueco,cinco puntos,cuatro puntos,pausa,atrás,adelante,comilla de apertura,comilla de cierre,yen,punto medio,coma japonesa,punto japonés,dakuten,handakuten</translation>
    </message>
    <message>
        <source>,control repeat,control background,control shift x,control shift y,control shift,control command,control audio,control backspace,,,control decorate,control colour,,control custom font,control default font</source>
        <translation>,control repetir,control fondo,control desplazar x,control desplazar y,control desplazar,control comando,control audio,control retroceso,,,control decorar,control color,,control fuente personalizada,control fuente predeterminada</translation>
    </message>
</context>
<context>
    <name>code::GlyphPicker</name>
    <message>
        <source>Type a name, such as heart, left or hiragana ka</source>
        <translation>Escribe un nombre, como corazón o hiragana ka</translation>
    </message>
    <message>
        <source>Name of a glyph</source>
        <translation>Nombre de un glifo</translation>
    </message>
    <message>
        <source>No glyph has that name.</source>
        <translation>Ningún glifo tiene ese nombre.</translation>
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
        <translation>Números de línea</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Desplegar</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Plegar</translation>
    </message>
    <message>
        <source>Click to set or remove a breakpoint</source>
        <translation>Haz clic para poner o quitar un punto de interrupción</translation>
    </message>
    <message>
        <source>Added since the file was saved</source>
        <translation>Añadida desde que se guardó el archivo</translation>
    </message>
    <message>
        <source>Changed since the file was saved</source>
        <translation>Cambiada desde que se guardó el archivo</translation>
    </message>
    <message>
        <source>Lines above were removed since the file was saved</source>
        <translation>Se quitaron líneas encima desde que se guardó el archivo</translation>
    </message>
</context>
<context>
    <name>code::HelpPanel</name>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>No hay coincidencias.</translation>
    </message>
    <message>
        <source>Search the reference</source>
        <translation>Buscar en la referencia</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
</context>
<context>
    <name>code::NamedThing</name>
    <message>
        <source>sprite %1</source>
        <translation>sprite %1</translation>
    </message>
    <message>
        <source>flag %1</source>
        <translation>flag %1</translation>
    </message>
    <message>
        <source>SFX %1</source>
        <translation>SFX %1</translation>
    </message>
    <message>
        <source>pattern %1</source>
        <translation>patrón %1</translation>
    </message>
    <message>
        <source>room at %1</source>
        <translation>sala en %1</translation>
    </message>
    <message>
        <source>animation</source>
        <translation>animación</translation>
    </message>
</context>
<context>
    <name>code::NamesPanel</name>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Give names to sprites, animations, flags and sounds. They appear here, to drag into the code.</source>
        <translation>Pon nombre a sprites, animaciones, flags y sonidos. Aparecerán aquí, para arrastrarlos al código.</translation>
    </message>
    <message>
        <source>Drag one into the code, or double-click it.</source>
        <translation>Arrastra uno al código o haz doble clic en él.</translation>
    </message>
</context>
<context>
    <name>code::OutlinePanel</name>
    <message>
        <source>Outline</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>The cart&apos;s functions and variables will be listed here, with their tokens.</source>
        <translation>Aquí aparecerán las funciones y variables del cartucho, con sus tokens.</translation>
    </message>
</context>
<context>
    <name>code::PageTabs</name>
    <message>
        <source>Tabs and open files</source>
        <translation>Pestañas y archivos abiertos</translation>
    </message>
    <message>
        <source>Close this file. Its edits stay.</source>
        <translation>Cerrar este archivo. Sus cambios se conservan.</translation>
    </message>
    <message>
        <source>Delete this tab</source>
        <translation>Eliminar esta pestaña</translation>
    </message>
</context>
<context>
    <name>code::PalettePicker</name>
    <message>
        <source>Choose a colour</source>
        <translation>Elige un color</translation>
    </message>
    <message>
        <source>What the screen shows it as</source>
        <translation>Cómo se ve en la pantalla</translation>
    </message>
    <message>
        <source>What it is drawn as</source>
        <translation>Con qué color se dibuja</translation>
    </message>
    <message>
        <source>The sprites in these colours</source>
        <translation>Los sprites con estos colores</translation>
    </message>
</context>
<context>
    <name>code::Picker</name>
    <message>
        <source>Pick a Value</source>
        <translation>Elegir un valor</translation>
    </message>
    <message>
        <source>Changes %1, where it is set</source>
        <translation>Cambia %1, allí donde se asigna</translation>
    </message>
    <message>
        <source>Enter keeps it · Esc takes it back</source>
        <translation>Enter lo conserva · Esc lo deshace</translation>
    </message>
</context>
<context>
    <name>code::Picking</name>
    <message>
        <source>&amp;Pick a Value Here…</source>
        <translation>&amp;Elegir un valor aquí…</translation>
    </message>
    <message>
        <source>Edit the String as a Ta&amp;ble…</source>
        <translation>Editar la cadena como ta&amp;bla…</translation>
    </message>
    <message>
        <source>Put the cursor in a string of values, such as split&quot;1,2,3&quot;.</source>
        <translation>Pon el cursor en una cadena de valores, como split&quot;1,2,3&quot;.</translation>
    </message>
    <message>
        <source>Insert a &amp;Fill Pattern…</source>
        <translation>Insertar un patrón de &amp;relleno…</translation>
    </message>
    <message>
        <source>Insert a Screen Pa&amp;lette…</source>
        <translation>Insertar una &amp;paleta de pantalla…</translation>
    </message>
    <message>
        <source>Insert a Fa&amp;de…</source>
        <translation>Insertar un &amp;fundido…</translation>
    </message>
    <message>
        <source>Insert Styled &amp;Text…</source>
        <translation>Insertar &amp;texto con estilo…</translation>
    </message>
    <message>
        <source>Put the cursor on a chip&apos;s value or a string, or where a colour, a sprite or a flag is to go.</source>
        <translation>Pon el cursor en un valor con muestra o en una cadena, o donde deba ir un color, un sprite o un flag.</translation>
    </message>
</context>
<context>
    <name>code::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>No problems. Mistakes in the code are listed here as you type.</source>
        <translation>No hay problemas. Los errores del código aparecen aquí mientras escribes.</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>Corregir…</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problemas (%1)</translation>
    </message>
</context>
<context>
    <name>code::QuickPick</name>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
</context>
<context>
    <name>code::RenamePreview</name>
    <message>
        <source>The code does not prove that the game will play the same. Look at these places first.</source>
        <translation>El código no demuestra que el juego vaya a funcionar igual. Mira primero estos lugares.</translation>
    </message>
    <message>
        <source>Those that are ticked get the new name too.</source>
        <translation>Los que estén marcados también reciben el nombre nuevo.</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lugares</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Sure to change: %1</source>
        <translation>Cambian con seguridad: %1</translation>
    </message>
</context>
<context>
    <name>code::ResultsPanel</name>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Find References, and List All Matches in the find bar, fill this list.</source>
        <translation>Esta lista se llena con Buscar referencias, y con Listar todas las coincidencias en la barra de búsqueda.</translation>
    </message>
</context>
<context>
    <name>code::SpritePicker</name>
    <message>
        <source>Sprite %1</source>
        <translation>Sprite %1</translation>
    </message>
    <message>
        <source>Sprite sheet</source>
        <translation>Hoja de sprites</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Open it in the sprite editor  (Ctrl+click on the chip)</source>
        <translation>Abrirlo en el editor de sprites  (Ctrl+clic en la muestra)</translation>
    </message>
    <message>
        <source>A drag sets the size too.</source>
        <translation>Al arrastrar se fija también el tamaño.</translation>
    </message>
</context>
<context>
    <name>code::TabCommands</name>
    <message>
        <source>New Tab</source>
        <translation>Nueva pestaña</translation>
    </message>
    <message>
        <source>Delete Tab</source>
        <translation>Eliminar pestaña</translation>
    </message>
    <message>
        <source>Move Tab</source>
        <translation>Mover pestaña</translation>
    </message>
    <message>
        <source>Name Tab</source>
        <translation>Nombrar pestaña</translation>
    </message>
    <message>
        <source>Save the cart first, so that the file has a folder to go in.</source>
        <translation>Guarda antes el cartucho, para que el archivo tenga una carpeta.</translation>
    </message>
    <message>
        <source>This tab has an #include line, and PICO-8 follows none in an included file.</source>
        <translation>Esta pestaña tiene una línea #include, y PICO-8 no las sigue en un archivo incluido.</translation>
    </message>
    <message>
        <source>A long string or comment runs into or out of this tab.</source>
        <translation>Una cadena o un comentario largo entra en esta pestaña o sale de ella.</translation>
    </message>
    <message>
        <source>Use a plain name, such as player.lua or src/player.lua.</source>
        <translation>Usa un nombre sencillo, como player.lua o src/player.lua.</translation>
    </message>
    <message>
        <source>There is a file of that name already.</source>
        <translation>Ya hay un archivo con ese nombre.</translation>
    </message>
    <message>
        <source>Move Tab to a File</source>
        <translation>Mover pestaña a un archivo</translation>
    </message>
    <message>
        <source>New Included File</source>
        <translation>Nuevo archivo incluido</translation>
    </message>
    <message>
        <source>Move File into the Cart</source>
        <translation>Mover archivo al cartucho</translation>
    </message>
</context>
<context>
    <name>code::TabEditor</name>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Indent</source>
        <translation>Aumentar sangría</translation>
    </message>
    <message>
        <source>Unindent</source>
        <translation>Reducir sangría</translation>
    </message>
    <message>
        <source>Toggle Comment</source>
        <translation>Alternar comentario</translation>
    </message>
    <message>
        <source>Duplicate Lines</source>
        <translation>Duplicar líneas</translation>
    </message>
    <message>
        <source>Delete Lines</source>
        <translation>Eliminar líneas</translation>
    </message>
    <message>
        <source>Move Lines</source>
        <translation>Mover líneas</translation>
    </message>
</context>
<context>
    <name>code::TextPicker</name>
    <message>
        <source>As PICO-8 draws it</source>
        <translation>Como lo dibuja PICO-8</translation>
    </message>
    <message>
        <source>The string, with its control codes</source>
        <translation>La cadena, con sus códigos de control</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Tall</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Stripes</source>
        <translation>Rayas</translation>
    </message>
    <message>
        <source>Dots</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Inverted</source>
        <translation>Invertido</translation>
    </message>
    <message>
        <source>Underlined</source>
        <translation>Subrayado</translation>
    </message>
    <message>
        <source>Own font</source>
        <translation>Fuente propia</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>Nueva línea</translation>
    </message>
    <message>
        <source>Inserts %1 at the cursor, or around the selection</source>
        <translation>Inserta %1 en el cursor o alrededor de la selección</translation>
    </message>
    <message>
        <source>What gets the colour</source>
        <translation>Qué recibe el color</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Colour from the cursor on</source>
        <translation>Color a partir del cursor</translation>
    </message>
    <message>
        <source>An escape is unfinished, so the code stays as it was.</source>
        <translation>Hay un escape sin terminar, así que el código no cambia.</translation>
    </message>
</context>
<context>
    <name>debugger::BreakpointList</name>
    <message>
        <source>Breakpoint</source>
        <translation>Interrupción</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Solo si</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Click beside a line&apos;s number to stop there. A right click adds a condition, or logs instead.</source>
        <translation>Haz clic junto al número de una línea para detenerte ahí. Con el clic derecho añades una condición, o registras valores sin detenerte.</translation>
    </message>
    <message>
        <source>Double-click to type a condition, such as hp&lt;=0</source>
        <translation>Haz doble clic para escribir una condición, como hp&lt;=0</translation>
    </message>
    <message>
        <source>Double-click to type expressions. They go to the console, and the game goes on.</source>
        <translation>Haz doble clic para escribir expresiones. Van a la consola, y el juego continúa.</translation>
    </message>
    <message>
        <source>write to %1</source>
        <translation>escritura en %1</translation>
    </message>
    <message>
        <source>change of %1</source>
        <translation>cambio de %1</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Remove &amp;All</source>
        <translation>Quitar &amp;todos</translation>
    </message>
</context>
<context>
    <name>debugger::ConsolePrompt</name>
    <message>
        <source>Prompt</source>
        <translation>Línea de comandos</translation>
    </message>
    <message>
        <source>Runs Lua in the game. Tab completes a name; Up and Down bring back earlier lines.</source>
        <translation>Ejecuta Lua en el juego. Tab completa un nombre; las flechas arriba y abajo recuperan líneas anteriores.</translation>
    </message>
    <message>
        <source>&gt; run the cart, then type Lua here</source>
        <translation>&gt; ejecuta el cartucho y escribe Lua aquí</translation>
    </message>
    <message>
        <source>&gt; evaluate in %1</source>
        <translation>&gt; evaluar en %1</translation>
    </message>
    <message>
        <source>&gt; evaluate in the game</source>
        <translation>&gt; evaluar en el juego</translation>
    </message>
    <message>
        <source>There is no game to run this in. Run the cart first.</source>
        <translation>No hay ningún juego donde ejecutar esto. Ejecuta antes el cartucho.</translation>
    </message>
</context>
<context>
    <name>debugger::DebuggerPanel</name>
    <message>
        <source>Call</source>
        <translation>Llamada</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>The calls under way appear here when the game stops on a line.</source>
        <translation>Las llamadas en curso aparecen aquí cuando el juego se detiene en una línea.</translation>
    </message>
    <message>
        <source>watch an expression</source>
        <translation>inspeccionar</translation>
    </message>
    <message>
        <source>Add a watch</source>
        <translation>Añadir una inspección</translation>
    </message>
    <message>
        <source>Type an expression and press Enter. Tab completes a name.</source>
        <translation>Escribe una expresión y pulsa Enter. Tab completa un nombre.</translation>
    </message>
    <message>
        <source>Calls, breakpoints and plot</source>
        <translation>Llamadas, puntos de interrupción y gráfica</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Interrupciones</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Where a value came from</source>
        <translation>De dónde vino un valor</translation>
    </message>
    <message>
        <source>%1 (coroutine)</source>
        <translation>%1 (corrutina)</translation>
    </message>
    <message>
        <source>No game is running</source>
        <translation>Ningún juego en ejecución</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En ejecución</translation>
    </message>
    <message>
        <source>The cart has ended</source>
        <translation>El cartucho ha terminado</translation>
    </message>
    <message>
        <source>Stopped on an error: %1</source>
        <translation>Detenido por un error: %1</translation>
    </message>
    <message>
        <source>Paused. A step stops on the next line.</source>
        <translation>En pausa. Un paso se detiene en la línea siguiente.</translation>
    </message>
    <message>
        <source>Stopped at a breakpoint</source>
        <translation>Detenido en un punto de interrupción</translation>
    </message>
    <message>
        <source>Stopped at a breakpoint, as %1</source>
        <translation>Detenido en un punto de interrupción, porque %1</translation>
    </message>
    <message>
        <source>Stopped on an overflow: %1</source>
        <translation>Detenido en un desbordamiento: %1</translation>
    </message>
    <message>
        <source>Stopped in the past</source>
        <translation>Detenido en el pasado</translation>
    </message>
    <message>
        <source>Stopped after a step</source>
        <translation>Detenido tras un paso</translation>
    </message>
    <message>
        <source>Stopped on a write: %1</source>
        <translation>Detenido por una escritura: %1</translation>
    </message>
    <message>
        <source>Stopped on an error in a coroutine: %1</source>
        <translation>Detenido por un error en una corrutina: %1</translation>
    </message>
</context>
<context>
    <name>debugger::HexView</name>
    <message>
        <source>Sprites 0–127</source>
        <translation>Sprites 0–127</translation>
    </message>
    <message>
        <source>Sprites 128–255, map rows 32–63</source>
        <translation>Sprites 128–255, filas 32–63 del mapa</translation>
    </message>
    <message>
        <source>Map rows 0–31</source>
        <translation>Filas 0–31 del mapa</translation>
    </message>
    <message>
        <source>Sprite flags</source>
        <translation>Flags de sprites</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Efectos de sonido</translation>
    </message>
    <message>
        <source>General use</source>
        <translation>Uso general</translation>
    </message>
    <message>
        <source>Custom font</source>
        <translation>Fuente personalizada</translation>
    </message>
    <message>
        <source>Saved data</source>
        <translation>Datos guardados</translation>
    </message>
    <message>
        <source>Draw palette</source>
        <translation>Paleta de dibujo</translation>
    </message>
    <message>
        <source>Display palette</source>
        <translation>Paleta de pantalla</translation>
    </message>
    <message>
        <source>Draw state</source>
        <translation>Estado de dibujo</translation>
    </message>
    <message>
        <source>Hardware state</source>
        <translation>Estado del hardware</translation>
    </message>
    <message>
        <source>Secondary palette</source>
        <translation>Paleta secundaria</translation>
    </message>
    <message>
        <source>Scanline modes</source>
        <translation>Modos de scanline</translation>
    </message>
    <message>
        <source>GPIO pins</source>
        <translation>Pines GPIO</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Upper memory</source>
        <translation>Memoria alta</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Bytes light up as they change. Drag to select some; type two hex digits to write one.</source>
        <translation>Los bytes se iluminan al cambiar. Arrastra para seleccionar varios; teclea dos dígitos hexadecimales para escribir uno.</translation>
    </message>
    <message>
        <source>The game&apos;s memory appears here while it runs.</source>
        <translation>La memoria del juego aparece aquí mientras se ejecuta.</translation>
    </message>
</context>
<context>
    <name>debugger::MemoryPanel</name>
    <message>
        <source>Break on Write</source>
        <translation>Parar al escribir</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Región</translation>
    </message>
    <message>
        <source>The part of memory that the selection is in. Choose one to go there.</source>
        <translation>La parte de la memoria donde está la selección. Elige una para ir a ella.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Type an address in hex, and press Enter</source>
        <translation>Escribe una dirección en hexadecimal y pulsa Enter</translation>
    </message>
    <message>
        <source>Stop the game on the line that changes any of the selected bytes</source>
        <translation>Detener el juego en la línea que cambie alguno de los bytes seleccionados</translation>
    </message>
    <message>
        <source>Memory as pictures</source>
        <translation>Memoria como imágenes</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Palettes</source>
        <translation>Paletas</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 bytes</translation>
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
        <translation>Una dirección es un número hexadecimal de 0 a 0xffff.</translation>
    </message>
</context>
<context>
    <name>debugger::OriginView</name>
    <message>
        <source>the value</source>
        <translation>el valor</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Written by</source>
        <translation>Escrito por</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Right-click a variable, in the code or in the tree, and ask where it came from.</source>
        <translation>Haz clic derecho en una variable, en el código o en el árbol, y pregunta de dónde vino.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stop searching the past</source>
        <translation>Dejar de buscar en el pasado</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>Progreso de la búsqueda</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Se canceló la búsqueda.</translation>
    </message>
    <message>
        <source>The past has changed meanwhile. Ask again.</source>
        <translation>El pasado ha cambiado entretanto. Pregunta otra vez.</translation>
    </message>
    <message>
        <source>Searching the past…</source>
        <translation>Buscando en el pasado…</translation>
    </message>
    <message>
        <source>That is no variable, field or byte at this moment.</source>
        <translation>Eso no es una variable, un campo ni un byte en este momento.</translation>
    </message>
    <message>
        <source>Writes to %1: %2</source>
        <translation>Escrituras en %1: %2</translation>
    </message>
    <message>
        <source>Writes to %1: %2, of which these are the nearest</source>
        <translation>Escrituras en %1: %2; estas son las más cercanas</translation>
    </message>
    <message>
        <source>Nothing has written it.</source>
        <translation>Nada lo ha escrito.</translation>
    </message>
    <message>
        <source>How %1 came to be %2, latest first</source>
        <translation>Cómo llegó %1 a ser %2, empezando por lo último</translation>
    </message>
    <message>
        <source>It was written before the oldest moment that the timeline still has.</source>
        <translation>Se escribió antes del momento más antiguo que conserva la línea de tiempo.</translation>
    </message>
    <message>
        <source>That line made the table. Nothing has written %1 since.</source>
        <translation>Esa línea creó la tabla. Nada ha escrito %1 desde entonces.</translation>
    </message>
    <message>
        <source>No value was passed or returned there.</source>
        <translation>Ahí no se pasó ni se devolvió ningún valor.</translation>
    </message>
    <message>
        <source>It overflowed there: %1</source>
        <translation>Ahí se desbordó: %1</translation>
    </message>
    <message>
        <source>It goes further back. Click to follow it:</source>
        <translation>Viene de más atrás. Haz clic para seguirlo:</translation>
    </message>
    <message>
        <source>It was worked out from these. Click one to follow it:</source>
        <translation>Se calculó a partir de estos. Haz clic en uno para seguirlo:</translation>
    </message>
    <message>
        <source>It is from %1().</source>
        <translation>Viene de %1().</translation>
    </message>
    <message>
        <source>Where did this come from?</source>
        <translation>¿De dónde vino esto?</translation>
    </message>
    <message>
        <source>a live edit</source>
        <translation>una edición en vivo</translation>
    </message>
    <message>
        <source>a change of yours in the debugger</source>
        <translation>un cambio tuyo en el depurador</translation>
    </message>
    <message>
        <source>nothing since the cart started</source>
        <translation>nada desde que arrancó el cartucho</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>Tick %1</translation>
    </message>
</context>
<context>
    <name>debugger::PlotView</name>
    <message>
        <source>Plot</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>The value at the end of each frame. Click or drag to wind the game there.</source>
        <translation>El valor al final de cada fotograma. Haz clic o arrastra para llevar el juego a ese momento.</translation>
    </message>
    <message>
        <source>Right-click a number among the variables to plot it over time.</source>
        <translation>Haz clic derecho en un número de las variables para graficarlo en el tiempo.</translation>
    </message>
    <message>
        <source>%1 is plotted when the game goes on.</source>
        <translation>%1 se graficará cuando el juego continúe.</translation>
    </message>
    <message>
        <source>%1 has not been a number at the end of any frame.</source>
        <translation>%1 no ha sido un número al final de ningún fotograma.</translation>
    </message>
</context>
<context>
    <name>debugger::RamPicture</name>
    <message>
        <source>As it is in the game&apos;s memory now. Click to go to its byte.</source>
        <translation>Tal como está ahora en la memoria del juego. Haz clic para ir a su byte.</translation>
    </message>
    <message>
        <source>Draw, with transparent colours crossed</source>
        <translation>Dibujo, con los transparentes tachados</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation>Secundaria</translation>
    </message>
</context>
<context>
    <name>debugger::VariableTree</name>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>The game&apos;s variables appear here while it runs.</source>
        <translation>Las variables del juego aparecen aquí mientras se ejecuta.</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Inspecciones</translation>
    </message>
    <message>
        <source>Locals</source>
        <translation>Locales</translation>
    </message>
    <message>
        <source>Upvalues</source>
        <translation>Upvalues</translation>
    </message>
    <message>
        <source>Top-level locals</source>
        <translation>Locales de nivel superior</translation>
    </message>
    <message>
        <source>Globals</source>
        <translation>Globales</translation>
    </message>
    <message>
        <source>%1 more; watch them by name</source>
        <translation>%1 más; inspecciónalos por su nombre</translation>
    </message>
    <message>
        <source>The value stays as it was: %1</source>
        <translation>El valor queda como estaba: %1</translation>
    </message>
    <message>
        <source>&amp;Edit Value</source>
        <translation>&amp;Editar valor</translation>
    </message>
    <message>
        <source>&amp;Copy Value</source>
        <translation>&amp;Copiar valor</translation>
    </message>
    <message>
        <source>&amp;Remove Watch</source>
        <translation>&amp;Quitar inspección</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Inspeccionar</translation>
    </message>
    <message>
        <source>&amp;Plot over Time</source>
        <translation>&amp;Graficar en el tiempo</translation>
    </message>
</context>
<context>
    <name>document::CartAssets</name>
    <message>
        <source>Include the Assets</source>
        <translation>Incluir los recursos</translation>
    </message>
    <message>
        <source>Clear Packed Data</source>
        <translation>Borrar datos empaquetados</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Imported %1 again</source>
        <translation>Se ha vuelto a importar %1</translation>
    </message>
    <message>
        <source>Cells renumbered in tables: %1.</source>
        <translation>Celdas renumeradas en las tablas: %1.</translation>
    </message>
    <message>
        <source>Cells left as they are, in tables that other carts have too: %1.</source>
        <translation>Celdas sin cambiar, en tablas que también tienen otros cartuchos: %1.</translation>
    </message>
</context>
<context>
    <name>document::Document</name>
    <message>
        <source>tab %1</source>
        <translation>pestaña %1</translation>
    </message>
</context>
<context>
    <name>document::OpenCart</name>
    <message>
        <source>Reload from Disk</source>
        <translation>Recargar desde el disco</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
</context>
<context>
    <name>document::Project</name>
    <message>
        <source>Typing</source>
        <translation>Escritura</translation>
    </message>
    <message>
        <source>%1 is generated from the cart&apos;s assets, so it cannot be edited here.</source>
        <translation>%1 se genera a partir de los recursos del cartucho, así que no se puede editar aquí.</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>Recargar %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renombrar %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
</context>
<context>
    <name>font::FontImportDialog</name>
    <message>
        <source>Width of a cell</source>
        <translation>Ancho de una celda</translation>
    </message>
    <message>
        <source>Height of a cell</source>
        <translation>Alto de una celda</translation>
    </message>
    <message>
        <source>First character</source>
        <translation>Primer carácter</translation>
    </message>
    <message>
        <source>Sample text</source>
        <translation>Texto de muestra</translation>
    </message>
    <message>
        <source>Import a Font</source>
        <translation>Importar una fuente</translation>
    </message>
    <message>
        <source>The picture is read in cells, row by row. A glyph is at most 8 × 8 pixels, at the top left of its cell.</source>
        <translation>La imagen se lee por celdas, fila a fila. Un glifo mide como máximo 8 × 8 píxeles, arriba a la izquierda de su celda.</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source> (space)</source>
        <translation> (espacio)</translation>
    </message>
</context>
<context>
    <name>font::FontPage</name>
    <message>
        <source>Glyph %1: %2</source>
        <translation>Glifo %1: %2</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espacio</translation>
    </message>
    <message>
        <source>Glyphs</source>
        <translation>Glifos</translation>
    </message>
    <message>
        <source>The fonts in the code</source>
        <translation>Las fuentes del código</translation>
    </message>
    <message>
        <source>Start from PICO-8&apos;s Font</source>
        <translation>Partir de la fuente de PICO-8</translation>
    </message>
    <message>
        <source>Start Font</source>
        <translation>Empezar fuente</translation>
    </message>
    <message>
        <source>Font from PNG…</source>
        <translation>Fuente desde PNG…</translation>
    </message>
    <message>
        <source>Import a Font</source>
        <translation>Importar una fuente</translation>
    </message>
    <message>
        <source>Take the Running Game&apos;s Font</source>
        <translation>Tomar la fuente del juego en marcha</translation>
    </message>
    <message>
        <source>This cart has no font yet.</source>
        <translation>Este cartucho aún no tiene fuente.</translation>
    </message>
    <message>
        <source>Font as PNG…</source>
        <translation>Fuente como PNG…</translation>
    </message>
    <message>
        <source>Export the Font</source>
        <translation>Exportar la fuente</translation>
    </message>
    <message>
        <source>Fit All Widths to the Ink</source>
        <translation>Ajustar todos los anchos al trazo</translation>
    </message>
    <message>
        <source>Fit Widths</source>
        <translation>Ajustar anchos</translation>
    </message>
    <message>
        <source>Show the Font&apos;s Code</source>
        <translation>Mostrar el código de la fuente</translation>
    </message>
    <message>
        <source>Start again from another font</source>
        <translation>Volver a empezar desde otra fuente</translation>
    </message>
    <message>
        <source>This cart has no font of its own yet.
One that you draw here is kept as a line of code, for two tokens.</source>
        <translation>Este cartucho aún no tiene fuente propia.
La que dibujes aquí se guarda como una línea de código, por dos tokens.</translation>
    </message>
    <message>
        <source>%1 tokens, %2 characters</source>
        <translation>%1 tokens, %2 caracteres</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
    <message>
        <source>Import Font</source>
        <translation>Importar fuente</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>No se pegó nada.</translation>
    </message>
    <message>
        <source>The clipboard holds no pixels. Copy a glyph or a sprite first.</source>
        <translation>No hay píxeles en el portapapeles. Copia antes un glifo o un sprite.</translation>
    </message>
</context>
<context>
    <name>font::MetricsForm</name>
    <message>
        <source>Width of this glyph</source>
        <translation>Ancho de este glifo</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>Alzado</translation>
    </message>
    <message>
        <source>Draw this glyph a pixel higher</source>
        <translation>Dibujar este glifo un píxel más arriba</translation>
    </message>
    <message>
        <source>Use for all text</source>
        <translation>Usar en todo el texto</translation>
    </message>
    <message>
        <source>Otherwise only after \014 in a string</source>
        <translation>Si no, solo después de \014 en una cadena</translation>
    </message>
    <message>
        <source>Change Font</source>
        <translation>Cambiar fuente</translation>
    </message>
    <message>
        <source>Change Glyph</source>
        <translation>Cambiar glifo</translation>
    </message>
    <message>
        <source>This glyph</source>
        <translation>Este glifo</translation>
    </message>
    <message>
        <source>Width, wide</source>
        <translation>Ancho, 128+</translation>
    </message>
    <message>
        <source>Usual width of a glyph</source>
        <translation>Ancho habitual de un glifo</translation>
    </message>
    <message>
        <source>Usual width from code 128 on</source>
        <translation>Ancho habitual a partir del código 128</translation>
    </message>
    <message>
        <source>Height, tab</source>
        <translation>Alto, tab.</translation>
    </message>
    <message>
        <source>Height of a line</source>
        <translation>Alto de una línea</translation>
    </message>
    <message>
        <source>Width of a tab</source>
        <translation>Ancho de un tabulador</translation>
    </message>
    <message>
        <source>Offset x, y</source>
        <translation>Desfase x, y</translation>
    </message>
    <message>
        <source>Offset across</source>
        <translation>Desfase horizontal</translation>
    </message>
    <message>
        <source>Offset down</source>
        <translation>Desfase vertical</translation>
    </message>
</context>
<context>
    <name>font::SampleText</name>
    <message>
        <source>Sample text</source>
        <translation>Texto de muestra</translation>
    </message>
</context>
<context>
    <name>history::ConflictDialog</name>
    <message>
        <source>Mine</source>
        <translation>Mi versión</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Su versión</translation>
    </message>
    <message>
        <source>&amp;Merge</source>
        <translation>&amp;Fusionar</translation>
    </message>
    <message>
        <source>Settle Conflicts</source>
        <translation>Resolver conflictos</translation>
    </message>
    <message>
        <source>%1 Choose what to keep in each place. All other changes are kept.</source>
        <translation>%1 Elige qué conservar en cada lugar. Todos los demás cambios se conservan.</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Conflictos</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>Más &amp;tarde</translation>
    </message>
    <message>
        <source>Keep M&amp;ine</source>
        <translation>Usar la &amp;mía</translation>
    </message>
    <message>
        <source>Take &amp;Theirs</source>
        <translation>Usar la &amp;suya</translation>
    </message>
    <message>
        <source>Keep &amp;Both</source>
        <translation>Usar &amp;ambas</translation>
    </message>
    <message>
        <source>%1: mine</source>
        <translation>%1: la mía</translation>
    </message>
    <message>
        <source>%1: theirs</source>
        <translation>%1: la suya</translation>
    </message>
    <message>
        <source>%1: both</source>
        <translation>%1: ambas</translation>
    </message>
</context>
<context>
    <name>history::HistoryDialog</name>
    <message>
        <source>opened</source>
        <translation>abierto</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>guardado</translation>
    </message>
    <message>
        <source>run</source>
        <translation>ejecutado</translation>
    </message>
    <message>
        <source>before a merge</source>
        <translation>antes de una fusión</translation>
    </message>
    <message>
        <source>never saved</source>
        <translation>nunca guardado</translation>
    </message>
    <message>
        <source>saved over</source>
        <translation>sobrescrito</translation>
    </message>
    <message>
        <source>before the game wrote</source>
        <translation>antes de que el juego escribiera</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>%1 %2, %3</source>
        <translation>%1 %2, %3</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Bring Back This &amp;Part</source>
        <translation>Restaurar esta &amp;parte</translation>
    </message>
    <message>
        <source>Bring Back the &amp;Whole Cart</source>
        <translation>Restaurar &amp;todo el cartucho</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>Historial de %1</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation>Cambios desde entonces</translation>
    </message>
    <message>
        <source>the whole cart</source>
        <translation>todo el cartucho</translation>
    </message>
    <message>
        <source>Each save and each run leaves a version here.</source>
        <translation>Cada vez que guardas o ejecutas queda aquí una versión.</translation>
    </message>
    <message>
        <source>This version is the same as the cart is now.</source>
        <translation>Esta versión es igual al cartucho actual.</translation>
    </message>
    <message>
        <source>Bring Back %1</source>
        <translation>Restaurar %1</translation>
    </message>
    <message>
        <source>Brought back %1. Undo takes it away again.</source>
        <translation>Se restauró %1. Deshacer lo revierte.</translation>
    </message>
</context>
<context>
    <name>history::PartPicture</name>
    <message>
        <source>No flags</source>
        <translation>Sin flags</translation>
    </message>
    <message>
        <source>Flags %1</source>
        <translation>Flags %1</translation>
    </message>
    <message>
        <source>Speed %1, loop %2 to %3, filters %4</source>
        <translation>Velocidad %1, bucle de %2 a %3, filtros %4</translation>
    </message>
    <message>
        <source>loop start</source>
        <translation>inicio de bucle</translation>
    </message>
    <message>
        <source>loop end</source>
        <translation>fin de bucle</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>parada</translation>
    </message>
    <message>
        <source>SFX %1</source>
        <translation>SFX %1</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Sin etiqueta</translation>
    </message>
    <message>
        <source>From cell %1,%2. Cells that differ in the level: %3. Entities are not shown.</source>
        <translation>Desde la celda %1,%2. Celdas distintas en el nivel: %3. No se muestran las entidades.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A studio for making PICO-8 games.</source>
        <translation>Un estudio para crear juegos de PICO-8.</translation>
    </message>
    <message>
        <source>A .p8, .p8.png or .p8.rom to open, or a folder of them.</source>
        <translation>Un .p8, .p8.png o .p8.rom que abrir, o una carpeta con ellos.</translation>
    </message>
    <message>
        <source>Name one cart. Those that belong with it are opened too.</source>
        <translation>Indica un cartucho. Los que van con él se abren también.</translation>
    </message>
</context>
<context>
    <name>manual::ManualWindow</name>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>No section has all of those words.</source>
        <translation>Ninguna sección tiene todas esas palabras.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
</context>
<context>
    <name>manual::PageView</name>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
</context>
<context>
    <name>map::MapPage</name>
    <message>
        <source>Map for Tiled (TMX)…</source>
        <translation>Mapa para Tiled (TMX)…</translation>
    </message>
    <message>
        <source>Map or Its Selection as PNG…</source>
        <translation>Mapa o su selección como PNG…</translation>
    </message>
    <message>
        <source>Export the Map</source>
        <translation>Exportar el mapa</translation>
    </message>
    <message>
        <source>Export the Map or Its Selection as PNG</source>
        <translation>Exportar el mapa o su selección como PNG</translation>
    </message>
    <message>
        <source>sprites %1–%2</source>
        <translation>sprites %1–%2</translation>
    </message>
    <message>
        <source>Rows 32–63 are also sprites 128–255</source>
        <translation>Las filas 32–63 son también los sprites 128–255</translation>
    </message>
    <message>
        <source>Name the Room…</source>
        <translation>Nombrar la sala…</translation>
    </message>
    <message>
        <source>Next Room</source>
        <translation>Sala siguiente</translation>
    </message>
    <message>
        <source>Select some cells and press F2 to make a room of them.</source>
        <translation>Selecciona unas celdas y pulsa F2 para convertirlas en una sala.</translation>
    </message>
    <message>
        <source>Draw the Room in the Code</source>
        <translation>Dibujar la sala en el código</translation>
    </message>
    <message>
        <source>Select a room first.</source>
        <translation>Selecciona antes una sala.</translation>
    </message>
    <message>
        <source>Make a World of the Map…</source>
        <translation>Convertir el mapa en un mundo…</translation>
    </message>
    <message>
        <source>Make a world of the map: many levels, with layers and entities</source>
        <translation>Convertir el mapa en un mundo: muchos niveles, con capas y entidades</translation>
    </message>
    <message>
        <source>room %1</source>
        <translation>sala %1</translation>
    </message>
    <message>
        <source>A map has up to %1 rooms. A world has more.</source>
        <translation>Un mapa tiene hasta %1 salas. Un mundo tiene más.</translation>
    </message>
    <message>
        <source>New Room</source>
        <translation>Nueva sala</translation>
    </message>
    <message>
        <source>Rename the Room, or Clear Its Name to Remove It</source>
        <translation>Renombra la sala, o borra su nombre para quitarla</translation>
    </message>
    <message>
        <source>Name Room</source>
        <translation>Nombrar sala</translation>
    </message>
    <message>
        <source>Import Map</source>
        <translation>Importar mapa</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>Se importó %1</translation>
    </message>
    <message>
        <source>Map or Levels from Tiled or LDtk…</source>
        <translation>Mapa o niveles de Tiled o LDtk…</translation>
    </message>
    <message>
        <source>Import from Tiled or LDtk  (%1)</source>
        <translation>Importar de Tiled o LDtk  (%1)</translation>
    </message>
    <message>
        <source>Export for Tiled</source>
        <translation>Exportar para Tiled</translation>
    </message>
    <message>
        <source>Tiled maps (*.tmx)</source>
        <translation>Mapas de Tiled (*.tmx)</translation>
    </message>
    <message>
        <source>The map was not exported.</source>
        <translation>No se exportó el mapa.</translation>
    </message>
    <message>
        <source>Exported %1, and its tileset %2</source>
        <translation>Se exportaron %1 y su tileset %2</translation>
    </message>
</context>
<context>
    <name>map::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
    <message>
        <source>The whole map. Click or drag to go there.</source>
        <translation>Todo el mapa. Haz clic o arrastra para ir a un lugar.</translation>
    </message>
    <message>
        <source>sprites</source>
        <translation>sprites</translation>
    </message>
</context>
<context>
    <name>map::Ruler</name>
    <message>
        <source>Columns of the map</source>
        <translation>Columnas del mapa</translation>
    </message>
    <message>
        <source>Rows of the map</source>
        <translation>Filas del mapa</translation>
    </message>
</context>
<context>
    <name>map::StampStrip</name>
    <message>
        <source>Kept brushes</source>
        <translation>Pinceles guardados</translation>
    </message>
    <message>
        <source>Pick tiles from the sheet, or right-drag over the map. Press K to keep that brush here.</source>
        <translation>Elige tiles de la hoja, o arrastra sobre el mapa con el botón derecho. Pulsa K para guardar aquí ese pincel.</translation>
    </message>
    <message>
        <source>Keep Brush</source>
        <translation>Guardar pincel</translation>
    </message>
    <message>
        <source>Next Kept Brush</source>
        <translation>Siguiente pincel guardado</translation>
    </message>
    <message>
        <source>Rename Kept Brush…</source>
        <translation>Renombrar pincel guardado…</translation>
    </message>
    <message>
        <source>Delete Kept Brush</source>
        <translation>Eliminar pincel guardado</translation>
    </message>
    <message>
        <source>Delete Brush</source>
        <translation>Eliminar pincel</translation>
    </message>
    <message>
        <source>A cart keeps up to %1 brushes. Delete one first.</source>
        <translation>Un cartucho guarda hasta %1 pinceles. Elimina antes uno.</translation>
    </message>
    <message>
        <source>A kept brush has up to %1 cells. Pick fewer.</source>
        <translation>Un pincel guardado tiene hasta %1 celdas. Elige menos.</translation>
    </message>
    <message>
        <source>stamp %1</source>
        <translation>sello %1</translation>
    </message>
    <message>
        <source>scatter %1</source>
        <translation>dispersión %1</translation>
    </message>
    <message>
        <source>terrain %1</source>
        <translation>terreno %1</translation>
    </message>
    <message>
        <source>Rename Brush</source>
        <translation>Renombrar pincel</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Sello</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Dispersión</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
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
        <translation>Disposición de un terreno</translation>
    </message>
    <message>
        <source>Pick 3×3 tiles: corners, edges, middle. A fourth row and column are the thin pieces. Two more columns start with 2×2 inner corners, around a hole.</source>
        <translation>Elige 3×3 tiles: esquinas, bordes y centro. Una cuarta fila y columna son las piezas finas. Dos columnas más empiezan con 2×2 esquinas interiores, en torno a un hueco.</translation>
    </message>
</context>
<context>
    <name>map::TilePage</name>
    <message>
        <source>How many of the cells a scatter covers</source>
        <translation>Cuántas de las celdas cubre una dispersión</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Flags shown on the map</source>
        <translation>Flags que se muestran en el mapa</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Lay Tiles as a Stamp</source>
        <translation>Colocar tiles como sello</translation>
    </message>
    <message>
        <source>Scatter Tiles at Random</source>
        <translation>Dispersar tiles al azar</translation>
    </message>
    <message>
        <source>Fit Tiles Together as Terrain</source>
        <translation>Encajar tiles como terreno</translation>
    </message>
    <message>
        <source>Edit the Brush&apos;s Sprite</source>
        <translation>Editar el sprite del pincel</translation>
    </message>
    <message>
        <source>Screen Borders</source>
        <translation>Bordes de pantalla</translation>
    </message>
    <message>
        <source>Flag Overlay</source>
        <translation>Superponer flags</translation>
    </message>
    <message>
        <source>The Game&apos;s Camera</source>
        <translation>Cámara del juego</translation>
    </message>
    <message>
        <source>Follow the Game&apos;s Camera</source>
        <translation>Seguir la cámara del juego</translation>
    </message>
    <message>
        <source>Show Flag %1</source>
        <translation>Mostrar flag %1</translation>
    </message>
    <message>
        <source>Drag over the sheet, or right-drag over the map, to pick several tiles. Double-click a tile to edit its sprite.</source>
        <translation>Arrastra sobre la hoja, o sobre el mapa con el botón derecho, para elegir varios tiles. Haz doble clic en un tile para editar su sprite.</translation>
    </message>
    <message>
        <source>Each cell gets one of the picked tiles, at random.</source>
        <translation>Cada celda recibe al azar uno de los tiles elegidos.</translation>
    </message>
    <message>
        <source>Pick 3×3 tiles that lie like this, or more for thin pieces and inner corners.</source>
        <translation>Elige 3×3 tiles dispuestos así, o más para las piezas finas y las esquinas interiores.</translation>
    </message>
    <message>
        <source>Stamp of %1 × %2 tiles</source>
        <translation>Sello de %1 × %2 tiles</translation>
    </message>
    <message>
        <source>Scatter of %1 × %2 tiles</source>
        <translation>Dispersión de %1 × %2 tiles</translation>
    </message>
    <message>
        <source>Terrain of %1 × %2 tiles</source>
        <translation>Terreno de %1 × %2 tiles</translation>
    </message>
    <message>
        <source>3×3, 5×3, 4×4 or 6×4 tiles</source>
        <translation>3×3, 5×3, 4×4 o 6×4 tiles</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Tile %1</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>tile %1</translation>
    </message>
    <message>
        <source>tile %1 (%2)</source>
        <translation>tile %1 (%2)</translation>
    </message>
    <message>
        <source>The clipboard holds no map cells. Select some and copy them first.</source>
        <translation>El portapapeles no contiene celdas de mapa. Selecciona algunas y cópialas antes.</translation>
    </message>
</context>
<context>
    <name>meter::ChangePreview</name>
    <message>
        <source>Preview of the change</source>
        <translation>Vista previa del cambio</translation>
    </message>
    <message>
        <source>… and %1 more changes</source>
        <translation>… y %1 cambios más</translation>
    </message>
    <message>
        <source>… and 1 more change</source>
        <translation>… y 1 cambio más</translation>
    </message>
</context>
<context>
    <name>meter::CompressionPage</name>
    <message>
        <source>Costliest Line</source>
        <translation>Línea más costosa</translation>
    </message>
    <message>
        <source>Go to the line that takes the most bytes, and then to the next (N)</source>
        <translation>Ir a la línea que ocupa más bytes, y luego a la siguiente (N)</translation>
    </message>
    <message>
        <source>Text that repeats something earlier is nearly free. New text costs 6 to 14 bits a character.</source>
        <translation>El texto que repite algo anterior es casi gratis. El texto nuevo cuesta de 6 a 14 bits por carácter.</translation>
    </message>
    <message>
        <source>0</source>
        <translation>0</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 bits</translation>
    </message>
</context>
<context>
    <name>meter::CostLabel</name>
    <message>
        <source>Cost of the selection or the last edit</source>
        <translation>Costo de la selección o del último cambio</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>Selección: %1</translation>
    </message>
    <message>
        <source>The selection: %1</source>
        <translation>La selección: %1</translation>
    </message>
    <message>
        <source>Last edit: %1</source>
        <translation>Últ. cambio: %1</translation>
    </message>
    <message>
        <source>The last edit: %1</source>
        <translation>El último cambio: %1</translation>
    </message>
</context>
<context>
    <name>meter::CostView</name>
    <message>
        <source>Compressed cost of the code</source>
        <translation>Costo del código comprimido</translation>
    </message>
    <message>
        <source>%1: %2 bytes</source>
        <translation>%1: %2 bytes</translation>
    </message>
    <message>
        <source>The code will appear here, tinted by what each character takes in a .p8.png.</source>
        <translation>El código aparecerá aquí, coloreado según lo que ocupa cada carácter en un .p8.png.</translation>
    </message>
    <message>
        <source>The line&apos;s number, and its bytes once compressed</source>
        <translation>El número de la línea y sus bytes una vez comprimida</translation>
    </message>
    <message>
        <source>This character takes %1 bits</source>
        <translation>Este carácter ocupa %1 bits</translation>
    </message>
    <message>
        <source>Click to go to %1 (Enter)</source>
        <translation>Haz clic para ir a %1 (Enter)</translation>
    </message>
</context>
<context>
    <name>meter::MeterPanel</name>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>The three limits, and a map of where they go</source>
        <translation>Los tres límites, y un mapa de en qué se gastan</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Partes</translation>
    </message>
    <message>
        <source>The size of each tab, include, function and table</source>
        <translation>El tamaño de cada pestaña, archivo incluido, función y tabla</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Compresión</translation>
    </message>
    <message>
        <source>Which text costs the compressed bytes</source>
        <translation>Qué texto ocupa los bytes comprimidos</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>Ahorros</translation>
    </message>
    <message>
        <source>Ways to say the same in fewer tokens</source>
        <translation>Formas de decir lo mismo con menos tokens</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>What takes each byte of the cart, and what is free</source>
        <translation>Qué ocupa cada byte del cartucho y qué queda libre</translation>
    </message>
    <message>
        <source>Savings (%1)</source>
        <translation>Ahorros (%1)</translation>
    </message>
    <message>
        <source>Nothing was changed, since another cart needs that code. %1</source>
        <translation>No se cambió nada, porque otro cartucho necesita ese código. %1</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Ahorrar %1</translation>
    </message>
    <message>
        <source>These savings cannot be applied together. Apply them one at a time.</source>
        <translation>Estos ahorros no se pueden aplicar juntos. Aplícalos de uno en uno.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Ahorraste %1</translation>
    </message>
    <message>
        <source>An export packs the least busy functions of %1, so that it may fit.</source>
        <translation>Al exportar se empaquetan las funciones menos usadas de %1 para que pueda caber.</translation>
    </message>
    <message>
        <source>Minified, as an export is, %1 fits.</source>
        <translation>Minificado, como al exportar, %1 cabe.</translation>
    </message>
    <message>
        <source>Token Meter</source>
        <translation>Medidor de tokens</translation>
    </message>
    <message>
        <source>Where the Tokens Go</source>
        <translation>En qué se gastan los tokens</translation>
    </message>
    <message>
        <source>What Costs Compressed Bytes</source>
        <translation>Qué ocupa bytes comprimidos</translation>
    </message>
    <message>
        <source>Find Token Savings</source>
        <translation>Buscar ahorros de tokens</translation>
    </message>
</context>
<context>
    <name>meter::MeterTexts</name>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Caracteres</translation>
    </message>
    <message>
        <source>Compressed</source>
        <translation>Comprimido</translation>
    </message>
    <message>
        <source>Whole cart</source>
        <translation>Todo el cartucho</translation>
    </message>
    <message>
        <source>Tab %1</source>
        <translation>Pestaña %1</translation>
    </message>
    <message>
        <source>Tab %1: %2</source>
        <translation>Pestaña %1: %2</translation>
    </message>
    <message>
        <source>Remove what is never used</source>
        <translation>Quitar lo que nunca se usa</translation>
    </message>
    <message>
        <source>Merge assignments</source>
        <translation>Unir asignaciones</translation>
    </message>
    <message>
        <source>Call without brackets</source>
        <translation>Llamar sin paréntesis</translation>
    </message>
    <message>
        <source>Use a compound operator</source>
        <translation>Usar un operador compuesto</translation>
    </message>
    <message>
        <source>Split a string into a table</source>
        <translation>Dividir una cadena en una tabla</translation>
    </message>
    <message>
        <source>Unpack constants from a string</source>
        <translation>Extraer constantes de una cadena</translation>
    </message>
    <message>
        <source>Keep a repeated field in a local</source>
        <translation>Guardar un campo repetido en una local</translation>
    </message>
    <message>
        <source>Drop spare brackets</source>
        <translation>Quitar paréntesis sobrantes</translation>
    </message>
    <message>
        <source>Leave out nil</source>
        <translation>Omitir nil</translation>
    </message>
    <message>
        <source>Divide with \ instead of flr</source>
        <translation>Dividir con \ en vez de flr</translation>
    </message>
    <message>
        <source>Work out constant arithmetic</source>
        <translation>Calcular operaciones constantes</translation>
    </message>
    <message>
        <source>No code reads this name, and setting it does nothing else.</source>
        <translation>Ningún código lee este nombre, y asignarlo no hace nada más.</translation>
    </message>
    <message>
        <source>Commas are free, so one = can serve several assignments.</source>
        <translation>Las comas son gratis, así que un solo = sirve para varias asignaciones.</translation>
    </message>
    <message>
        <source>A call with one string or table needs no brackets.</source>
        <translation>Una llamada con una sola cadena o tabla no necesita paréntesis.</translation>
    </message>
    <message>
        <source>a+=b names its target once, where a=a+b names it twice.</source>
        <translation>a+=b nombra su destino una vez, mientras que a=a+b lo nombra dos.</translation>
    </message>
    <message>
        <source>A string is one token however long it is, and split makes a table of it.</source>
        <translation>Una cadena es un token por larga que sea, y split la convierte en una tabla.</translation>
    </message>
    <message>
        <source>unpack(split&quot;…&quot;) gives any number of constants for four tokens.</source>
        <translation>unpack(split&quot;…&quot;) da cualquier cantidad de constantes por cuatro tokens.</translation>
    </message>
    <message>
        <source>A local is one token, and quicker to read than a field.</source>
        <translation>Una variable local es un token, y se lee más rápido que un campo.</translation>
    </message>
    <message>
        <source>The operators already group this way.</source>
        <translation>Los operadores ya se agrupan así.</translation>
    </message>
    <message>
        <source>What gets no value is nil anyway.</source>
        <translation>Lo que no recibe valor es nil de todos modos.</translation>
    </message>
    <message>
        <source>a\b is flr(a/b).</source>
        <translation>a\b es flr(a/b).</translation>
    </message>
    <message>
        <source>The result is the same to the last bit.</source>
        <translation>El resultado es igual hasta el último bit.</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>Seguro</translation>
    </message>
    <message>
        <source>Saves CPU too</source>
        <translation>También ahorra CPU</translation>
    </message>
    <message>
        <source>Costs CPU</source>
        <translation>Cuesta CPU</translation>
    </message>
    <message>
        <source>Check first</source>
        <translation>Revisar antes</translation>
    </message>
    <message>
        <source>The game does the same, and takes the same CPU once it has started.</source>
        <translation>El juego hace lo mismo y, una vez iniciado, usa la misma CPU.</translation>
    </message>
    <message>
        <source>The game does the same in fewer cycles, so long work may end a frame sooner.</source>
        <translation>El juego hace lo mismo con menos ciclos, así que un trabajo largo puede terminar un fotograma antes.</translation>
    </message>
    <message>
        <source>The game does the same, but takes more cycles each time this code runs.</source>
        <translation>El juego hace lo mismo, pero usa más ciclos cada vez que se ejecuta este código.</translation>
    </message>
    <message>
        <source>The code alone does not show that the game would do the same. Each says why.</source>
        <translation>El código por sí solo no demuestra que el juego vaya a hacer lo mismo. Cada uno explica por qué.</translation>
    </message>
    <message>
        <source>%1 token</source>
        <translation>%1 token</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 tokens</translation>
    </message>
    <message>
        <source>%1 character</source>
        <translation>%1 carácter</translation>
    </message>
    <message>
        <source>%1 characters</source>
        <translation>%1 caracteres</translation>
    </message>
    <message>
        <source>%1 byte</source>
        <translation>%1 byte</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 bytes</translation>
    </message>
</context>
<context>
    <name>meter::OverviewPage</name>
    <message>
        <source>too long</source>
        <translation>demasiado largo</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1. Click to size the map by this.</source>
        <translation>%1. Haz clic para dimensionar el mapa según esto.</translation>
    </message>
    <message>
        <source>%1 over</source>
        <translation>%1 de más</translation>
    </message>
    <message>
        <source>%1 to pack at export</source>
        <translation>%1 a empaquetar</translation>
    </message>
    <message>
        <source>%1 left at export</source>
        <translation>%1 libres al exportar</translation>
    </message>
    <message>
        <source>%1 over at export</source>
        <translation>%1 de más al exportar</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 libres</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom out (Backspace, or a right click)</source>
        <translation>Alejar (Backspace o clic derecho)</translation>
    </message>
</context>
<context>
    <name>meter::PartsPage</name>
    <message>
        <source>Sizes of the parts of the code</source>
        <translation>Tamaños de las partes del código</translation>
    </message>
    <message>
        <source>Tab, file, function or table</source>
        <translation>Pestaña, archivo, función o tabla</translation>
    </message>
    <message>
        <source>Of all tokens</source>
        <translation>Del total</translation>
    </message>
    <message>
        <source>Double-click a row to show it in the code (Enter)</source>
        <translation>Haz doble clic en una fila para verla en el código (Enter)</translation>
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
        <translation>No cuesta CPU.</translation>
    </message>
    <message>
        <source>CPU cycles: %1, once at the start.</source>
        <translation>Ciclos de CPU: %1, una vez al inicio.</translation>
    </message>
    <message>
        <source>CPU cycles: %1 each time it runs.</source>
        <translation>Ciclos de CPU: %1 cada vez que se ejecuta.</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>Ahorros</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Ahorro</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Ciclos</translation>
    </message>
    <message>
        <source>PICO-8 has 279,620 cycles for a frame at 30 fps</source>
        <translation>PICO-8 tiene 279 620 ciclos por fotograma a 30 fps</translation>
    </message>
    <message>
        <source>Make the change that is shown, as one step that Undo takes back (Ctrl+Enter)</source>
        <translation>Aplicar el cambio que se muestra, en un solo paso que se puede deshacer (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>Clear the box to leave this one out when its group is applied (Space)</source>
        <translation>Desmarca la casilla para dejarlo fuera al aplicar su grupo (Espacio)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No savings found. Ways to say the same in fewer tokens will be listed here.</source>
        <translation>No se encontraron ahorros. Aquí aparecerán formas de decir lo mismo con menos tokens.</translation>
    </message>
    <message>
        <source>%1 once</source>
        <translation>%1 una vez</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 de %3)</translation>
    </message>
    <message>
        <source>Savings will be listed once the errors in the code are mended.</source>
        <translation>Los ahorros aparecerán cuando se corrijan los errores del código.</translation>
    </message>
    <message>
        <source>Left for a second round, as they overlap others: %1.</source>
        <translation>Quedan para una segunda ronda, por solaparse con otros: %1.</translation>
    </message>
    <message>
        <source>Apply %1</source>
        <translation>Aplicar %1</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
</context>
<context>
    <name>meter::SpacePage</name>
    <message>
        <source>What takes the cart&apos;s space</source>
        <translation>Qué ocupa el espacio del cartucho</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Sprites or map</source>
        <translation>Sprites o mapa</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Flags</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>SFX</source>
        <translation>SFX</translation>
    </message>
    <message>
        <source>Blank, but the game reloads it</source>
        <translation>En blanco, pero el juego lo recarga</translation>
    </message>
    <message>
        <source>Free data</source>
        <translation>Datos libres</translation>
    </message>
    <message>
        <source>Code, tab %1</source>
        <translation>Código, pestaña %1</translation>
    </message>
    <message>
        <source>Decoders</source>
        <translation>Decodificadores</translation>
    </message>
    <message>
        <source>Free code</source>
        <translation>Código libre</translation>
    </message>
    <message>
        <source>Free: %1 bytes of data, %2 of code</source>
        <translation>Libres: %1 bytes de datos, %2 de código</translation>
    </message>
    <message>
        <source>Free: %1 bytes of data. The code is over by %2</source>
        <translation>Libres: %1 bytes de datos. El código se pasa en %2</translation>
    </message>
</context>
<context>
    <name>meter::SpaceView</name>
    <message>
        <source>Map of the cart&apos;s space</source>
        <translation>Mapa del espacio del cartucho</translation>
    </message>
    <message>
        <source>%1
%2 bytes from %3</source>
        <translation>%1
%2 bytes desde %3</translation>
    </message>
</context>
<context>
    <name>meter::Treemap</name>
    <message>
        <source>Map of the code</source>
        <translation>Mapa del código</translation>
    </message>
    <message>
        <source>other code</source>
        <translation>otro código</translation>
    </message>
    <message>
        <source>The rest of %1</source>
        <translation>El resto de %1</translation>
    </message>
    <message>
        <source>%1% of the cart</source>
        <translation>%1% del cartucho</translation>
    </message>
    <message>
        <source>Each tab and function will appear here, as large as its share of the cart.</source>
        <translation>Aquí aparecerá cada pestaña y función, con un tamaño proporcional a su parte del cartucho.</translation>
    </message>
    <message>
        <source>Click to show it in the code (Enter)</source>
        <translation>Haz clic para verlo en el código (Enter)</translation>
    </message>
    <message>
        <source>Click to show it in the code (Enter), double-click to zoom in (+)</source>
        <translation>Haz clic para verlo en el código (Enter), o doble clic para acercar (+)</translation>
    </message>
</context>
<context>
    <name>music::ChannelHeader</name>
    <message>
        <source>Channel %1 on</source>
        <translation>Canal %1 activado</translation>
    </message>
    <message>
        <source>Whether this pattern uses the channel. A new one gets a free SFX.</source>
        <translation>Indica si este patrón usa el canal. Uno nuevo recibe un SFX libre.</translation>
    </message>
    <message>
        <source>SFX of channel %1</source>
        <translation>SFX del canal %1</translation>
    </message>
    <message>
        <source>The SFX that this channel plays</source>
        <translation>El SFX que reproduce este canal</translation>
    </message>
    <message>
        <source>Open the SFX of channel %1</source>
        <translation>Abrir el SFX del canal %1</translation>
    </message>
    <message>
        <source>Open this SFX, for its speed, loop and filters</source>
        <translation>Abrir este SFX para ver su velocidad, bucle y filtros</translation>
    </message>
    <message>
        <source>Make channel %1 unique</source>
        <translation>Hacer único el canal %1</translation>
    </message>
    <message>
        <source>Make unique</source>
        <translation>Hacer único</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Mute channel %1</source>
        <translation>Silenciar canal %1</translation>
    </message>
    <message>
        <source>Mute in the editor  (Alt+%1)</source>
        <translation>Silenciar en el editor  (Alt+%1)</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Solo channel %1</source>
        <translation>Solo del canal %1</translation>
    </message>
    <message>
        <source>Solo in the editor  (Alt+%1)</source>
        <translation>Solo en el editor  (Alt+%1)</translation>
    </message>
    <message>
        <source>Choose SFX</source>
        <translation>Elegir SFX</translation>
    </message>
    <message>
        <source>SFX %1 is shared: patterns %2 play it, and an edit changes them all.
Click to give this channel a copy of its own  (Ctrl+U)</source>
        <translation>El SFX %1 es compartido: lo usan los patrones %2, y al editarlo cambian todos.
Haz clic para dar a este canal su propia copia  (Ctrl+U)</translation>
    </message>
</context>
<context>
    <name>music::ExportDialog</name>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>The SFX, or the song&apos;s first pattern</source>
        <translation>El SFX, o el primer patrón de la canción</translation>
    </message>
    <message>
        <source>Turns of the loop</source>
        <translation>Vueltas del bucle</translation>
    </message>
    <message>
        <source>What loops for ever ends after so many turns</source>
        <translation>Lo que se repite sin fin termina tras estas vueltas</translation>
    </message>
    <message>
        <source>Export MIDI</source>
        <translation>Exportar MIDI</translation>
    </message>
    <message>
        <source>Export WAV</source>
        <translation>Exportar WAV</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Qué exportar</translation>
    </message>
    <message>
        <source>The song from a pattern</source>
        <translation>La canción desde un patrón</translation>
    </message>
    <message>
        <source>One SFX</source>
        <translation>Un SFX</translation>
    </message>
    <message>
        <source>Every SFX, a file for each</source>
        <translation>Todos los SFX, uno por archivo</translation>
    </message>
    <message>
        <source>The song, a file for each channel</source>
        <translation>La canción, un archivo por canal</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Each SFX that has notes gets a file, with its number after the name.</source>
        <translation>Cada SFX con notas va a un archivo, con su número tras el nombre.</translation>
    </message>
    <message>
        <source>It loops, and will be ended after %1.</source>
        <translation>Se repite en bucle, y se cortará tras %1.</translation>
    </message>
    <message>
        <source>It lasts %1.</source>
        <translation>Dura %1.</translation>
    </message>
</context>
<context>
    <name>music::MidiImportDialog</name>
    <message>
        <source>The notes of the file</source>
        <translation>Las notas del archivo</translation>
    </message>
    <message>
        <source>Notes that will be heard have their channel&apos;s colour. Grey ones do not fit.</source>
        <translation>Las notas que se oirán llevan el color de su canal. Las grises no caben.</translation>
    </message>
    <message>
        <source>Rows per beat</source>
        <translation>Filas por pulso</translation>
    </message>
    <message>
        <source>More rows keep quicker notes, and use up more SFX</source>
        <translation>Con más filas se conservan notas más rápidas, y se gastan más SFX</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Transponer</translation>
    </message>
    <message>
        <source>In semitones; drums stay</source>
        <translation>En semitonos; la percusión no cambia</translation>
    </message>
    <message>
        <source>First pattern</source>
        <translation>Primer patrón</translation>
    </message>
    <message>
        <source>Only empty patterns are filled, from this one on</source>
        <translation>Solo se llenan los patrones vacíos, a partir de este</translation>
    </message>
    <message>
        <source>Import MIDI</source>
        <translation>Importar MIDI</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>Canal %1</translation>
    </message>
    <message>
        <source>Give one part several channels to keep its chords</source>
        <translation>Da varios canales a una parte para conservar sus acordes</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Drums</source>
        <translation>Percusión</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Parte %1</translation>
    </message>
    <message>
        <source>%1 (notes: %2)</source>
        <translation>%1 (notas: %2)</translation>
    </message>
    <message>
        <source>Instrument</source>
        <translation>Instrumento</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>El del archivo</translation>
    </message>
    <message>
        <source>%1 of %2 notes fit. Patterns: %3. SFX: %4 of the %5 that are free. Speed %6: %L7 BPM for the file&apos;s %L8.</source>
        <translation>Caben %1 de %2 notas. Patrones: %3. SFX: %4 de los %5 libres. Velocidad %6: %L7 BPM frente a los %L8 del archivo.</translation>
    </message>
    <message>
        <source>Left out, as their part has no channel: %1</source>
        <translation>Omitidas porque su parte no tiene canal: %1</translation>
    </message>
    <message>
        <source>Left out, as their channel has another note on that row: %1</source>
        <translation>Omitidas porque su canal tiene otra nota en esa fila: %1</translation>
    </message>
    <message>
        <source>Left out, as the empty patterns run out: %1</source>
        <translation>Omitidas porque se acaban los patrones vacíos: %1</translation>
    </message>
    <message>
        <source>Left out, as the free SFX run out: %1</source>
        <translation>Omitidas porque se acaban los SFX libres: %1</translation>
    </message>
    <message>
        <source>Moved by octaves into PICO-8&apos;s range: %1</source>
        <translation>Movidas por octavas al rango de PICO-8: %1</translation>
    </message>
    <message>
        <source>Moved to the nearest row: %1</source>
        <translation>Movidas a la fila más cercana: %1</translation>
    </message>
    <message>
        <source>Changes of tempo that are ignored: %1</source>
        <translation>Cambios de tempo que se ignoran: %1</translation>
    </message>
</context>
<context>
    <name>music::MusicPage</name>
    <message>
        <source>Speed of the pattern</source>
        <translation>Velocidad del patrón</translation>
    </message>
    <message>
        <source>Ticks for each row, in all the selected patterns. Four rows count as a beat.  (, and .)</source>
        <translation>Ticks por fila, en todos los patrones seleccionados. Cuatro filas cuentan como un pulso.  (, y .)</translation>
    </message>
    <message>
        <source>Loop Starts Here</source>
        <translation>El bucle empieza aquí</translation>
    </message>
    <message>
        <source>Loop Back After This</source>
        <translation>Repetir después de este</translation>
    </message>
    <message>
        <source>Stop After This</source>
        <translation>Parar después de este</translation>
    </message>
    <message>
        <source>Tracker</source>
        <translation>Tracker</translation>
    </message>
    <message>
        <source>Piano Roll</source>
        <translation>Piano roll</translation>
    </message>
    <message>
        <source>%1  (Tab)</source>
        <translation>%1  (Tab)</translation>
    </message>
    <message>
        <source>Zoom Out of the Piano Roll</source>
        <translation>Alejar el piano roll</translation>
    </message>
    <message>
        <source>Zoom In on the Piano Roll</source>
        <translation>Acercar el piano roll</translation>
    </message>
    <message>
        <source>Make SFX Unique</source>
        <translation>Hacer único el SFX</translation>
    </message>
    <message>
        <source>Mute Channel %1</source>
        <translation>Silenciar canal %1</translation>
    </message>
    <message>
        <source>Solo Channel %1</source>
        <translation>Solo del canal %1</translation>
    </message>
    <message>
        <source>Pattern %1</source>
        <translation>Patrón %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Change Speed</source>
        <translation>Cambiar velocidad</translation>
    </message>
    <message>
        <source>Empty. Enter a note, or turn a channel on.</source>
        <translation>Vacío. Escribe una nota o activa un canal.</translation>
    </message>
    <message>
        <source>%1 · %2 · Song from %3: %4</source>
        <translation>%1 · %2 · Canción desde %3: %4</translation>
    </message>
    <message>
        <source>%1 · %2 · Song from %3: %4, loops</source>
        <translation>%1 · %2 · Canción desde %3: %4, en bucle</translation>
    </message>
</context>
<context>
    <name>music::PianoRoll</name>
    <message>
        <source>Piano roll</source>
        <translation>Piano roll</translation>
    </message>
    <message>
        <source>Drag to draw a note in the current channel. Drag a note to move it, or its end to stretch it.
The right button erases. Shift-drag selects rows. Ctrl snaps to the scale.</source>
        <translation>Arrastra para dibujar una nota en el canal actual. Arrastra una nota para moverla, o su final para alargarla.
El botón derecho borra. Shift+arrastrar selecciona filas. Ctrl ajusta a la escala.</translation>
    </message>
    <message>
        <source>Draw a note, or play the letter keys like a piano.</source>
        <translation>Dibuja una nota o toca las teclas de letras como un piano.</translation>
    </message>
    <message>
        <source>Vol</source>
        <translation>Vol</translation>
    </message>
    <message>
        <source>Drag at the bottom to set volumes. Ctrl+wheel zooms; with Shift too, the keys.</source>
        <translation>Arrastra abajo para fijar los volúmenes. Ctrl+rueda amplía; con Shift, las teclas.</translation>
    </message>
    <message>
        <source>Erase Notes</source>
        <translation>Borrar notas</translation>
    </message>
    <message>
        <source>Move Note</source>
        <translation>Mover nota</translation>
    </message>
    <message>
        <source>Change Volume</source>
        <translation>Cambiar volumen</translation>
    </message>
    <message>
        <source>Draw Note</source>
        <translation>Dibujar nota</translation>
    </message>
</context>
<context>
    <name>music::SongStrip</name>
    <message>
        <source>Song</source>
        <translation>Canción</translation>
    </message>
    <message>
        <source>SFX %1 · %2</source>
        <translation>SFX %1 · %2</translation>
    </message>
    <message>
        <source>Pattern %1 %2</source>
        <translation>Patrón %1 %2</translation>
    </message>
    <message>
        <source>Empty: the music stops here</source>
        <translation>Vacío: la música se detiene aquí</translation>
    </message>
    <message>
        <source>Shift-click to select several. Drag to move. Double-click to play.</source>
        <translation>Shift+clic para seleccionar varios. Arrastra para mover. Doble clic para reproducir.</translation>
    </message>
</context>
<context>
    <name>panels::CheckDialog</name>
    <message>
        <source>It plays the &amp;same, picture for picture</source>
        <translation>Se juega &amp;igual, imagen por imagen</translation>
    </message>
    <message>
        <source>Keep as a Check</source>
        <translation>Guardar como comprobación</translation>
    </message>
    <message>
        <source>The recording is kept with the game, and played again after every edit.</source>
        <translation>La grabación se guarda con el juego y se reproduce tras cada edición.</translation>
    </message>
    <message>
        <source>It gets to the end without an &amp;error</source>
        <translation>Llega al final sin &amp;errores</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>Passes if:</source>
        <translation>Pasa si:</translation>
    </message>
</context>
<context>
    <name>panels::ConsolePanel</name>
    <message>
        <source>Console</source>
        <translation>Consola</translation>
    </message>
    <message>
        <source>Errors, and whatever the cart prints with printh(), appear here.</source>
        <translation>Aquí aparecen los errores y todo lo que el cartucho imprima con printh().</translation>
    </message>
    <message>
        <source>… output left out: the cart prints faster than the console can show</source>
        <translation>… salida omitida: el cartucho imprime más rápido de lo que la consola puede mostrar</translation>
    </message>
    <message>
        <source>%1, column %2</source>
        <translation>%1, columna %2</translation>
    </message>
    <message>
        <source>Syntax error: %1</source>
        <translation>Error de sintaxis: %1</translation>
    </message>
    <message>
        <source>Runtime error: %1</source>
        <translation>Error de ejecución: %1</translation>
    </message>
    <message>
        <source>%1 (in %2)</source>
        <translation>%1 (en %2)</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>in %1, at %2</source>
        <translation>dentro de %1, en %2</translation>
    </message>
    <message>
        <source>and %1 more calls</source>
        <translation>y %1 llamadas más</translation>
    </message>
    <message>
        <source>and 1 more call</source>
        <translation>y 1 llamada más</translation>
    </message>
</context>
<context>
    <name>panels::PlaceText</name>
    <message>
        <source>tab %1</source>
        <translation>pestaña %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
</context>
<context>
    <name>panels::PlaytestPanel</name>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Hallazgo</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>for 20 seconds</source>
        <translation>durante 20 segundos</translation>
    </message>
    <message>
        <source>for 2 minutes</source>
        <translation>durante 2 minutos</translation>
    </message>
    <message>
        <source>for 10 minutes</source>
        <translation>durante 10 minutos</translation>
    </message>
    <message>
        <source>for an hour</source>
        <translation>durante una hora</translation>
    </message>
    <message>
        <source>How long a playtest searches</source>
        <translation>Cuánto tiempo busca una prueba de juego</translation>
    </message>
    <message>
        <source>Progress of the playtest</source>
        <translation>Progreso de la prueba de juego</translation>
    </message>
    <message>
        <source>How long the recording is that shows it</source>
        <translation>Cuánto dura la grabación que lo muestra</translation>
    </message>
    <message>
        <source>Where it has been</source>
        <translation>Dónde ha estado</translation>
    </message>
    <message>
        <source>What the playtest has found and reached</source>
        <translation>Lo que la prueba ha encontrado y alcanzado</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>Never Reached</source>
        <translation>Sin alcanzar</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>A playtest plays your game on all cores, far faster than anyone could. The errors, hangs and slow frames that it finds appear here, and a click opens one in the debugger.</source>
        <translation>Una prueba de juego juega con todos los núcleos, mucho más rápido que nadie. Aquí aparecen los errores, cuelgues y fotogramas lentos que encuentra, y un clic abre uno en el depurador.</translation>
    </message>
    <message>
        <source>The code that a playtest has not reached is listed here.</source>
        <translation>Aquí aparece el código que una prueba de juego no ha alcanzado.</translation>
    </message>
    <message>
        <source>A fault in Cartwright has ended the playtest: %1</source>
        <translation>Un fallo de Cartwright ha terminado la prueba de juego: %1</translation>
    </message>
    <message>
        <source>Reached %1 of %2 lines in %3 of play</source>
        <translation>%1 de %2 líneas alcanzadas en %3 de juego</translation>
    </message>
    <message>
        <source>Other seeds and orders of pairs() tried: %1</source>
        <translation>Otras semillas y órdenes de pairs() probados: %1</translation>
    </message>
    <message>
        <source>Nothing found so far.</source>
        <translation>Nada por ahora.</translation>
    </message>
    <message>
        <source>Nothing was found in the lines that it reached.</source>
        <translation>No se encontró nada en las líneas alcanzadas.</translation>
    </message>
    <message>
        <source>With another order of pairs(): %1</source>
        <translation>Con otro orden de pairs(): %1</translation>
    </message>
    <message>
        <source>With seed %1: %2</source>
        <translation>Con la semilla %1: %2</translation>
    </message>
    <message>
        <source>It has reached every line.</source>
        <translation>Ha alcanzado todas las líneas.</translation>
    </message>
    <message>
        <source>&amp;Open in the Debugger</source>
        <translation>&amp;Abrir en el depurador</translation>
    </message>
    <message>
        <source>&amp;Keep as a Check…</source>
        <translation>&amp;Guardar como comprobación…</translation>
    </message>
</context>
<context>
    <name>panels::StatusMeters</name>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Caracteres</translation>
    </message>
    <message>
        <source>Compressed</source>
        <translation>Comprimido</translation>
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
        <translation>Qué parte de un fotograma usa el cartucho en el procesador de PICO-8. Por encima del 100% se pierden fotogramas.</translation>
    </message>
    <message>
        <source>too long</source>
        <translation>demasiado largo</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of PICO-8&apos;s %2 tokens, includes counted in. Click to see where they go.</source>
        <translation>%1 de los %2 tokens de PICO-8, contando los archivos incluidos. Haz clic para ver en qué se gastan.</translation>
    </message>
    <message>
        <source>%1 of PICO-8&apos;s %2 characters. Click to see where they go.</source>
        <translation>%1 de los %2 caracteres de PICO-8. Haz clic para ver en qué se gastan.</translation>
    </message>
    <message>
        <source>%1 of the %2 bytes that a .p8.png or .p8.rom has for code. Click to see where they go.</source>
        <translation>%1 de los %2 bytes que un .p8.png o .p8.rom tiene para el código. Haz clic para ver en qué se gastan.</translation>
    </message>
    <message>
        <source>%1 to pack</source>
        <translation>%1 a empaquetar</translation>
    </message>
    <message>
        <source>Minified, the code has %1 of %2 tokens. An export packs its least busy functions to make it fit. Click to see where they go.</source>
        <translation>Minificado, el código tiene %1 de %2 tokens. Al exportar se empaquetan sus funciones menos usadas para que quepa. Haz clic para ver en qué se van.</translation>
    </message>
    <message>
        <source>%1 minified</source>
        <translation>%1 minificado</translation>
    </message>
    <message>
        <source>About %1 of %2 once it is exported as a cart. As it is written it has %3, which is too much for PICO-8 itself. Click to see where they go.</source>
        <translation>Unos %1 de %2 al exportarlo como cartucho. Tal como está escrito tiene %3, demasiado para el propio PICO-8. Haz clic para ver adónde van.</translation>
    </message>
</context>
<context>
    <name>panels::TimelineSlider</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Drag to rewind the game.
Shift+drag marks a stretch and loops it.
The wheel zooms.</source>
        <translation>Arrastra para rebobinar el juego.
Shift+arrastrar marca un tramo y lo repite en bucle.
La rueda hace zoom.</translation>
    </message>
</context>
<context>
    <name>panels::VisitedMap</name>
    <message>
        <source>The parts of the map that a playtest has had on the screen light up here. In a world, its path is drawn over the levels.</source>
        <translation>Aquí se iluminan las partes del mapa que una prueba ha tenido en pantalla. En un mundo, su recorrido se dibuja sobre los niveles.</translation>
    </message>
</context>
<context>
    <name>panels::WideTimeline</name>
    <message>
        <source>Wide timeline</source>
        <translation>Línea de tiempo ancha</translation>
    </message>
    <message>
        <source>Another future began here, and ran to %1. Click to go back to it.</source>
        <translation>Aquí empezó otro futuro, que llegó hasta %1. Haz clic para volver a él.</translation>
    </message>
    <message>
        <source>SFX %1</source>
        <translation>SFX %1</translation>
    </message>
    <message>
        <source>Music, from pattern %1</source>
        <translation>Música, desde el patrón %1</translation>
    </message>
    <message>
        <source>%1 was loaded</source>
        <translation>Se cargó %1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Error: %1</translation>
    </message>
    <message>
        <source>A live edit</source>
        <translation>Una edición en vivo</translation>
    </message>
    <message>
        <source>A change in the debugger</source>
        <translation>Un cambio en el depurador</translation>
    </message>
    <message>
        <source>Drag to hold this button or to let go of it. The game is played again with the change.</source>
        <translation>Arrastra para mantener este botón o soltarlo. El juego se repite con el cambio.</translation>
    </message>
    <message>
        <source>%1% of the CPU</source>
        <translation>%1% de la CPU</translation>
    </message>
    <message>
        <source>Run the game, and its pictures, sounds, buttons and CPU appear here over time.</source>
        <translation>Ejecuta el juego y aquí aparecerán sus imágenes, sonidos, botones y CPU a lo largo del tiempo.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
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
        <translation>%1 der.</translation>
    </message>
    <message>
        <source>Left %1</source>
        <translation>%1 izq.</translation>
    </message>
    <message>
        <source>Keypad %1</source>
        <translation>%1 (num.)</translation>
    </message>
</context>
<context>
    <name>player::ControlsDialog</name>
    <message>
        <source>Game Controls</source>
        <translation>Controles del juego</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>O button</source>
        <translation>Botón O</translation>
    </message>
    <message>
        <source>X button</source>
        <translation>Botón X</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Keys keep their place on every keyboard layout, and are named as on a US keyboard. Gamepads need no setting up: plug them in at any time.</source>
        <translation>Las teclas conservan su posición en cualquier distribución de teclado, y se nombran como en un teclado de EE. UU. Los gamepads no necesitan configuración: conéctalos cuando quieras.</translation>
    </message>
    <message>
        <source>Click, then press a key</source>
        <translation>Haz clic y luego pulsa una tecla</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Pulsa una tecla…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
</context>
<context>
    <name>player::GameInput</name>
    <message>
        <source>Player %1 has the gamepad “%2”.</source>
        <translation>El jugador %1 tiene el gamepad “%2”.</translation>
    </message>
    <message>
        <source>The gamepad of player %1 was unplugged.</source>
        <translation>Se desconectó el gamepad del jugador %1.</translation>
    </message>
    <message>
        <source>%1 is too large to drop on a game. The limit is %2 MB.</source>
        <translation>%1 es demasiado grande para soltarlo en un juego. El límite es de %2 MB.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>%1 is damaged, or larger than the %2×%2 pixels that can be dropped on a game.</source>
        <translation>%1 está dañado, o supera los %2×%2 píxeles que se pueden soltar en un juego.</translation>
    </message>
</context>
<context>
    <name>player::GamePanel</name>
    <message>
        <source>The game cannot be shown, because this computer gives Cartwright no OpenGL. Install or update its graphics driver, and start Cartwright again. Editing, saving and exporting work without it.</source>
        <translation>No se puede mostrar el juego porque este equipo no ofrece OpenGL a Cartwright. Instala o actualiza el controlador gráfico y vuelve a abrir Cartwright. Puedes editar, guardar y exportar sin él.</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>Repitiendo</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>%1 runs the cart.</source>
        <translation>%1 ejecuta el cartucho.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>%1 follows the recording.</source>
        <translation>%1 sigue la grabación.</translation>
    </message>
    <message>
        <source>%1 resumes.</source>
        <translation>%1 reanuda.</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>%1 runs the cart again.</source>
        <translation>%1 lo ejecuta de nuevo.</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Fix it, and the game goes on.</source>
        <translation>Corrígelo y el juego seguirá.</translation>
    </message>
    <message>
        <source>Fix it, then press %1.</source>
        <translation>Corrígelo y pulsa %1.</translation>
    </message>
    <message>
        <source>Looping</source>
        <translation>En bucle</translation>
    </message>
    <message>
        <source>Edit, and see the same moves.</source>
        <translation>Edita y verás las mismas jugadas.</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>Siguiendo</translation>
    </message>
    <message>
        <source>Press a button to take over.</source>
        <translation>Pulsa un botón para tomar el control.</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jugando</translation>
    </message>
    <message>
        <source>Esc frees the mouse.</source>
        <translation>Esc libera el ratón.</translation>
    </message>
    <message>
        <source>Shift+Esc goes back to the editor.</source>
        <translation>Mayús+Esc vuelve al editor.</translation>
    </message>
    <message>
        <source>Esc goes back to the editor.</source>
        <translation>Esc vuelve al editor.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En ejecución</translation>
    </message>
    <message>
        <source>Click the game to play.</source>
        <translation>Haz clic en él para jugar.</translation>
    </message>
</context>
<context>
    <name>player::GameView</name>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
</context>
<context>
    <name>profiler::CostRows</name>
    <message>
        <source>Functions</source>
        <translation>Funciones</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Built-ins are blue</source>
        <translation>Las funciones integradas van en azul</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>Propio</translation>
    </message>
    <message>
        <source>Its own code, as a share of the CPU in one frame</source>
        <translation>Su propio código, como parte de la CPU en un fotograma</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>With everything that it calls</source>
        <translation>Con todo lo que llama</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Llamadas</translation>
    </message>
    <message>
        <source>Calls per frame</source>
        <translation>Llamadas por fotograma</translation>
    </message>
    <message>
        <source>Cycles/call</source>
        <translation>Ciclos/llam.</translation>
    </message>
    <message>
        <source>Total cycles per call</source>
        <translation>Ciclos totales por llamada</translation>
    </message>
    <message>
        <source>What each function costs appears here once the cart runs.</source>
        <translation>Lo que cuesta cada función aparece aquí al ejecutar el cartucho.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>The line and the built-ins that it calls, as a share of the CPU in one frame</source>
        <translation>La línea y las funciones integradas que llama, como parte de la CPU en un fotograma</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Veces</translation>
    </message>
    <message>
        <source>Runs per frame</source>
        <translation>Ejecuciones por fotograma</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Click a line to see it in the editor</source>
        <translation>Haz clic en una línea para verla en el editor</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Where the line is</source>
        <translation>Dónde está la línea</translation>
    </message>
    <message>
        <source>The costliest lines appear here once the cart runs.</source>
        <translation>Las líneas más costosas aparecen aquí al ejecutar el cartucho.</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Antes y después</translation>
    </message>
    <message>
        <source>Those that changed most come first</source>
        <translation>Las que más cambiaron van primero</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>Its own share of the CPU when the stretch was pinned</source>
        <translation>Su propia parte de la CPU cuando se fijó el tramo</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>The same with the cart as it is now</source>
        <translation>Lo mismo con el cartucho actual</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Green is a gain</source>
        <translation>El verde es una mejora</translation>
    </message>
    <message>
        <source>Whole frame</source>
        <translation>Todo el fotograma</translation>
    </message>
    <message>
        <source>Lines that drew the pixel</source>
        <translation>Líneas que dibujaron el píxel</translation>
    </message>
    <message>
        <source>Drawn by</source>
        <translation>Dibujado por</translation>
    </message>
    <message>
        <source>The one on top comes first</source>
        <translation>La que queda encima va primero</translation>
    </message>
</context>
<context>
    <name>profiler::FlameGraph</name>
    <message>
        <source>Flame graph</source>
        <translation>Flame graph</translation>
    </message>
    <message>
        <source>Who calls whom appears here once the cart runs.</source>
        <translation>Quién llama a quién aparece aquí al ejecutar el cartucho.</translation>
    </message>
    <message>
        <source>Click for its line. Double-click or Enter zooms in, Esc out.
Scroll to zoom, drag to move.</source>
        <translation>Haz clic para ver su línea. Doble clic o Enter acerca; Esc aleja.
Usa la rueda para el zoom y arrastra para moverte.</translation>
    </message>
    <message>
        <source>%1
Total %2, self %3
Calls per frame: %4</source>
        <translation>%1
Total %2, propio %3
Llamadas por fotograma: %4</translation>
    </message>
</context>
<context>
    <name>profiler::FrameGraph</name>
    <message>
        <source>CPU and memory per frame</source>
        <translation>CPU y memoria por fotograma</translation>
    </message>
    <message>
        <source>Run the cart, and each frame&apos;s CPU use appears here. Click a frame, or drag over several, to see where their cycles went.</source>
        <translation>Ejecuta el cartucho y aquí aparecerá el uso de CPU de cada fotograma. Haz clic en uno, o arrastra sobre varios, para ver en qué se gastaron sus ciclos.</translation>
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
        <translation>Lógica</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Perdidos</translation>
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
Lógica %3, dibujo %4
Memoria de Lua %5 KB, basura incluida</translation>
    </message>
    <message>
        <source>Running at %1 frames a second instead of %2</source>
        <translation>Va a %1 fotogramas por segundo en vez de %2</translation>
    </message>
    <message>
        <source>Click for this frame, drag for a range, scroll to zoom.
Left and Right go frame by frame.</source>
        <translation>Haz clic para ver este fotograma, arrastra para un intervalo, usa la rueda para el zoom.
Las flechas izquierda y derecha van fotograma a fotograma.</translation>
    </message>
</context>
<context>
    <name>profiler::OverdrawView</name>
    <message>
        <source>Overdraw</source>
        <translation>Sobredibujo</translation>
    </message>
    <message>
        <source>How often each pixel was drawn in this frame. Click one, or use the arrow keys, to see by which lines.</source>
        <translation>Cuántas veces se dibujó cada píxel en este fotograma. Haz clic en uno, o usa las flechas, para ver qué líneas lo hicieron.</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1+</source>
        <translation>%1+</translation>
    </message>
    <message>
        <source>avg %1</source>
        <translation>media %1</translation>
    </message>
</context>
<context>
    <name>profiler::ProfilerPanel</name>
    <message>
        <source>The pinned stretch does not play to its end. Line %1: %2</source>
        <translation>El tramo fijado no se reproduce hasta el final. Línea %1: %2</translation>
    </message>
    <message>
        <source>Views of the profile</source>
        <translation>Vistas del perfil</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funciones</translation>
    </message>
    <message>
        <source>What each function costs</source>
        <translation>Lo que cuesta cada función</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>The costliest lines</source>
        <translation>Las líneas más costosas</translation>
    </message>
    <message>
        <source>Flame Graph</source>
        <translation>Flame graph</translation>
    </message>
    <message>
        <source>Who calls whom, and at what cost</source>
        <translation>Quién llama a quién, y a qué costo</translation>
    </message>
    <message>
        <source>Before/After</source>
        <translation>Antes/después</translation>
    </message>
    <message>
        <source>What your edits gain on a pinned stretch of play</source>
        <translation>Lo que ganan tus cambios en un tramo fijado de la partida</translation>
    </message>
    <message>
        <source>Overdraw</source>
        <translation>Sobredibujo</translation>
    </message>
    <message>
        <source>How often each pixel is drawn, and by which lines</source>
        <translation>Cuántas veces se dibuja cada píxel, y qué líneas lo hacen</translation>
    </message>
    <message>
        <source>Live: %1</source>
        <translation>En vivo: %1</translation>
    </message>
    <message>
        <source>Frame at %1: %2</source>
        <translation>Fotograma en %1: %2</translation>
    </message>
    <message>
        <source>%1 frames: %2</source>
        <translation>%1 fotogramas: %2</translation>
    </message>
    <message>
        <source>The CPU use of the mean frame. Resume the game to measure live.</source>
        <translation>El uso de CPU del fotograma medio. Reanuda el juego para medir en vivo.</translation>
    </message>
    <message>
        <source>The CPU use of the mean frame in the last half second</source>
        <translation>El uso de CPU del fotograma medio en el último medio segundo</translation>
    </message>
    <message>
        <source>Click a pixel, here or in the game, to see which lines drew it.</source>
        <translation>Haz clic en un píxel, aquí o en el juego, para ver qué líneas lo dibujaron.</translation>
    </message>
    <message>
        <source>Pause the game, or click a frame, to see how often each pixel is drawn.</source>
        <translation>Pausa el juego, o haz clic en un fotograma, para ver cuántas veces se dibuja cada píxel.</translation>
    </message>
    <message>
        <source>Nothing drew pixel %1, %2 in this frame.</source>
        <translation>Nada dibujó el píxel %1, %2 en este fotograma.</translation>
    </message>
    <message>
        <source>Pixel %1, %2 was drawn by %3() in %4 (%5).</source>
        <translation>El píxel %1, %2 lo dibujó %3() en %4 (%5).</translation>
    </message>
    <message>
        <source>Drag over a stretch of play in the graph, and press Pin. After each edit the same input is played again, and each function&apos;s gain or loss appears here.</source>
        <translation>Arrastra sobre un tramo de la partida en la gráfica y pulsa Fijar. Tras cada cambio se repite la misma entrada, y aquí aparece lo que gana o pierde cada función.</translation>
    </message>
    <message>
        <source>The picture is the same in every frame.</source>
        <translation>La imagen es la misma en todos los fotogramas.</translation>
    </message>
    <message>
        <source>The picture has changed, first at %1.</source>
        <translation>La imagen ha cambiado, por primera vez en %1.</translation>
    </message>
    <message>
        <source>The pinned stretch is no longer in the timeline. Pin another.</source>
        <translation>El tramo fijado ya no está en la línea de tiempo. Fija otro.</translation>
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
        <translation>Cartuchos y archivos</translation>
    </message>
</context>
<context>
    <name>projecttree::SettingsDialog</name>
    <message>
        <source>Let its carts &amp;write its files, with printh and cstore</source>
        <translation>Dejar que sus cartuchos &amp;escriban sus archivos, con printh y cstore</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>Ajustes del proyecto</translation>
    </message>
    <message>
        <source>The cart that Run and Export start with</source>
        <translation>El cartucho con el que empiezan Ejecutar y Exportar</translation>
    </message>
    <message>
        <source>The cart that is opened</source>
        <translation>El cartucho que se abre</translation>
    </message>
    <message>
        <source>None. Such as: make, or python3 tools/pack.py</source>
        <translation>Ninguna. Por ejemplo: make, o python3 tools/pack.py</translation>
    </message>
    <message>
        <source>It runs in the project&apos;s folder before Run and Export</source>
        <translation>Se ejecuta en la carpeta del proyecto antes de Ejecutar y Exportar</translation>
    </message>
    <message>
        <source>Otherwise what they write is kept in Cartwright&apos;s data folder</source>
        <translation>Si no, lo que escriben se guarda en la carpeta de datos de Cartwright</translation>
    </message>
    <message>
        <source>&amp;Start cart</source>
        <translation>Cartucho &amp;inicial</translation>
    </message>
    <message>
        <source>&amp;Build command</source>
        <translation>Orden de &amp;compilación</translation>
    </message>
    <message>
        <source>These two are kept in %1, for your team to share. Each of you is asked before the command first runs.</source>
        <translation>Estos dos se guardan en %1, para compartirlos con tu equipo. A cada uno se le pregunta antes de ejecutar la orden por primera vez.</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Confianza</translation>
    </message>
    <message>
        <source>This is your own setting, for this folder on this computer.</source>
        <translation>Este ajuste es tuyo, para esta carpeta en este equipo.</translation>
    </message>
</context>
<context>
    <name>projecttree::TreeRows</name>
    <message>
        <source>More carts may belong here</source>
        <translation>Puede haber más cartuchos</translation>
    </message>
    <message>
        <source>A project finds up to %1 carts by itself, among the first %2 of a folder. Open any other from the files below.</source>
        <translation>Un proyecto encuentra por sí solo hasta %1 cartuchos, entre los primeros %2 de una carpeta. Abre los demás desde los archivos de abajo.</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>Otros archivos</translation>
    </message>
    <message>
        <source>What else is in the project&apos;s folder</source>
        <translation>Lo demás que hay en la carpeta del proyecto</translation>
    </message>
    <message>
        <source>Only %L1 files are listed</source>
        <translation>Solo se listan %L1 archivos</translation>
    </message>
    <message>
        <source>The folder has more. The carts and all their includes are shown even so.</source>
        <translation>La carpeta tiene más. Aun así se muestran los cartuchos y todos sus archivos incluidos.</translation>
    </message>
    <message>
        <source>The game starts with this cart</source>
        <translation>El juego empieza con este cartucho</translation>
    </message>
    <message>
        <source>It is running</source>
        <translation>Se está ejecutando</translation>
    </message>
    <message>
        <source>It has unsaved edits</source>
        <translation>Tiene cambios sin guardar</translation>
    </message>
    <message>
        <source>%1 of PICO-8&apos;s %2 tokens, as it is written</source>
        <translation>%1 de los %2 tokens de PICO-8, tal como está escrito</translation>
    </message>
    <message>
        <source>%1
Generated from the cart&apos;s assets</source>
        <translation>%1
Generado a partir de los recursos del cartucho</translation>
    </message>
    <message>
        <source>%1
Shared by %2 carts</source>
        <translation>%1
Compartido por %2 cartuchos</translation>
    </message>
    <message>
        <source>The code calls it %1</source>
        <translation>El código lo llama %1</translation>
    </message>
    <message>
        <source>The sheet follows it</source>
        <translation>La hoja lo sigue</translation>
    </message>
</context>
<context>
    <name>sfx::FilterBox</name>
    <message>
        <source>Noiz</source>
        <translation>Noiz</translation>
    </message>
    <message>
        <source>Noiz: the noise instrument is pure white noise</source>
        <translation>Noiz: el instrumento de ruido es ruido blanco puro</translation>
    </message>
    <message>
        <source>Buzz</source>
        <translation>Buzz</translation>
    </message>
    <message>
        <source>Buzz: a harsher shape for each waveform, and brown noise</source>
        <translation>Buzz: una forma más áspera para cada onda, y ruido marrón</translation>
    </message>
    <message>
        <source>Detune</source>
        <translation>Detune</translation>
    </message>
    <message>
        <source>Detune 1: a second voice, slightly out of tune</source>
        <translation>Detune 1: una segunda voz, algo desafinada</translation>
    </message>
    <message>
        <source>Detune 2: a second voice, mostly an octave away</source>
        <translation>Detune 2: una segunda voz, casi siempre a una octava</translation>
    </message>
    <message>
        <source>Reverb</source>
        <translation>Reverb</translation>
    </message>
    <message>
        <source>Reverb 1: an echo after 2 ticks</source>
        <translation>Reverb 1: un eco tras 2 ticks</translation>
    </message>
    <message>
        <source>Reverb 2: an echo after 4 ticks</source>
        <translation>Reverb 2: un eco tras 4 ticks</translation>
    </message>
    <message>
        <source>Dampen</source>
        <translation>Dampen</translation>
    </message>
    <message>
        <source>Dampen 1: fewer high tones</source>
        <translation>Dampen 1: menos agudos</translation>
    </message>
    <message>
        <source>Dampen 2: far fewer high tones</source>
        <translation>Dampen 2: muchos menos agudos</translation>
    </message>
    <message>
        <source>%1 off</source>
        <translation>%1 desactivado</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Change Filter</source>
        <translation>Cambiar filtro</translation>
    </message>
</context>
<context>
    <name>sfx::PitchGraph</name>
    <message>
        <source>Pitch graph</source>
        <translation>Gráfica de tonos</translation>
    </message>
    <message>
        <source>Draw here, play the letter keys like a piano, or choose Start From.</source>
        <translation>Dibuja aquí, toca las teclas de letras como un piano o elige Partir de.</translation>
    </message>
    <message>
        <source>Vol</source>
        <translation>Vol</translation>
    </message>
    <message>
        <source>FX</source>
        <translation>FX</translation>
    </message>
    <message>
        <source>Drag to select rows.</source>
        <translation>Arrastra para seleccionar filas.</translation>
    </message>
    <message>
        <source>Drag to draw. Ctrl: snap to the scale. Shift: change only the instrument.
Right-click: take this note&apos;s instrument.</source>
        <translation>Arrastra para dibujar. Ctrl: ajustar a la escala. Shift: cambiar solo el instrumento.
Clic derecho: tomar el instrumento de esta nota.</translation>
    </message>
    <message>
        <source>Drag to set volumes. The right button erases notes.</source>
        <translation>Arrastra para fijar volúmenes. El botón derecho borra notas.</translation>
    </message>
    <message>
        <source>Drag to give notes the chosen effect. The right button takes it away.</source>
        <translation>Arrastra para dar a las notas el efecto elegido. El botón derecho lo quita.</translation>
    </message>
    <message>
        <source>Draw Notes</source>
        <translation>Dibujar notas</translation>
    </message>
</context>
<context>
    <name>sfx::SfxList</name>
    <message>
        <source>Music %1</source>
        <translation>Música %1</translation>
    </message>
    <message>
        <source>In SFX %1</source>
        <translation>En SFX %1</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Code ×%1</source>
        <translation>Código ×%1</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>SFX %1 %2</source>
        <translation>SFX %1 %2</translation>
    </message>
    <message>
        <source>Double-click to play. Drag onto another to swap.</source>
        <translation>Haz doble clic para reproducirlo. Arrástralo sobre otro para intercambiarlos.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>All SFX</source>
        <translation>Todos los SFX</translation>
    </message>
</context>
<context>
    <name>sfx::SfxPage</name>
    <message>
        <source>Draw one cycle of the wave, and try it with the letter keys. To use it in another SFX, click SFX beside the instruments and choose this one&apos;s number.</source>
        <translation>Dibuja un ciclo de la onda y pruébala con las teclas de letras. Para usarla en otro SFX, haz clic en SFX junto a los instrumentos y elige el número de este.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Ticks for each row: 1 is fastest  (, and .)</source>
        <translation>Ticks por fila: 1 es lo más rápido  (, y .)</translation>
    </message>
    <message>
        <source>Loop start or length</source>
        <translation>Inicio del bucle o longitud</translation>
    </message>
    <message>
        <source>The row that the loop goes back to. With an end of 0, the number of rows.</source>
        <translation>La fila a la que vuelve el bucle. Si el fin es 0, el número de filas.</translation>
    </message>
    <message>
        <source>Loop end</source>
        <translation>Fin del bucle</translation>
    </message>
    <message>
        <source>The row at which the loop goes back; 0 for no loop</source>
        <translation>La fila en la que el bucle vuelve atrás; 0 para no repetir</translation>
    </message>
    <message>
        <source>Start From</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Moneda</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Golpe</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Láser</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>Power-Up</source>
        <translation>Power-up</translation>
    </message>
    <message>
        <source>Blip</source>
        <translation>Bip</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>%1 Sound</source>
        <translation>Sonido: %1</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>Drawn Waveform</source>
        <translation>Onda dibujada</translation>
    </message>
    <message>
        <source>Make this SFX a waveform that you draw, for use as an instrument. Only SFX 0-7 can.</source>
        <translation>Convierte este SFX en una onda que dibujas, para usarla como instrumento. Solo es posible con los SFX 0-7.</translation>
    </message>
    <message>
        <source>Set the SFX&apos;s Loop to the Selection</source>
        <translation>Ajustar el bucle del SFX a la selección</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Replace this SFX with a jump, a coin, a laser…</source>
        <translation>Reemplazar este SFX por un salto, una moneda, un láser…</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Change Speed</source>
        <translation>Cambiar velocidad</translation>
    </message>
    <message>
        <source>Change Loop</source>
        <translation>Cambiar bucle</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Senoidal</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triangular</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>Sierra</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrada</translation>
    </message>
    <message>
        <source>Replace the wave with this shape</source>
        <translation>Reemplazar la onda por esta forma</translation>
    </message>
    <message>
        <source>Draw Waveform</source>
        <translation>Dibujar onda</translation>
    </message>
    <message>
        <source>Bass</source>
        <translation>Bajo</translation>
    </message>
    <message>
        <source>Play this waveform an octave lower</source>
        <translation>Reproducir esta onda una octava más grave</translation>
    </message>
    <message>
        <source>Change Bass</source>
        <translation>Cambiar bajo</translation>
    </message>
    <message>
        <source>Roll a Sound</source>
        <translation>Generar un sonido</translation>
    </message>
    <message>
        <source>There are no notes to vary. Draw some, or choose Start From.</source>
        <translation>No hay notas que variar. Dibuja algunas o elige Partir de.</translation>
    </message>
    <message>
        <source>Only SFX 0-7 can be drawn waveforms, since only they can be instruments.</source>
        <translation>Solo los SFX 0-7 pueden ser ondas dibujadas, pues solo ellos pueden ser instrumentos.</translation>
    </message>
    <message>
        <source>Switch Waveform</source>
        <translation>Alternar onda</translation>
    </message>
    <message>
        <source>Select the rows that should repeat first.</source>
        <translation>Primero selecciona las filas que deben repetirse.</translation>
    </message>
    <message>
        <source>%1 line %2</source>
        <translation>%1 línea %2</translation>
    </message>
    <message>
        <source>Patterns: %1</source>
        <translation>Patrones: %1</translation>
    </message>
    <message>
        <source>Instrument of SFX: %1</source>
        <translation>Instrumento de SFX: %1</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Código: %1</translation>
    </message>
    <message>
        <source>In a table</source>
        <translation>En una tabla</translation>
    </message>
    <message>
        <source>No SFX has this waveform as its instrument yet.</source>
        <translation>Ningún SFX usa aún esta onda como instrumento.</translation>
    </message>
    <message>
        <source>No use found in music or code. Play it with sfx(%1).</source>
        <translation>No se encontró ningún uso en la música ni en el código. Reprodúcelo con sfx(%1).</translation>
    </message>
    <message>
        <source>SFX %1</source>
        <translation>SFX %1</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Bucle</translation>
    </message>
</context>
<context>
    <name>sfx::WaveView</name>
    <message>
        <source>Waveform</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>Draw one cycle of the wave. The letter keys play it.</source>
        <translation>Dibuja un ciclo de la onda. Las teclas de letras la tocan.</translation>
    </message>
    <message>
        <source>Draw Waveform</source>
        <translation>Dibujar onda</translation>
    </message>
</context>
<context>
    <name>shipping::CaptureDialog</name>
    <message>
        <source>Screenshot or GIF</source>
        <translation>Captura de pantalla o GIF</translation>
    </message>
    <message>
        <source>This frame, as a PNG</source>
        <translation>Este fotograma, como PNG</translation>
    </message>
    <message>
        <source>The last seconds, as a GIF</source>
        <translation>Los últimos segundos, como GIF</translation>
    </message>
    <message>
        <source>The marked stretch, as a GIF</source>
        <translation>El tramo marcado, como GIF</translation>
    </message>
    <message>
        <source>%1× (%2 pixels)</source>
        <translation>%1× (%2 píxeles)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>&amp;Take</source>
        <translation>&amp;Capturar</translation>
    </message>
    <message>
        <source>S&amp;econds</source>
        <translation>&amp;Segundos</translation>
    </message>
    <message>
        <source>S&amp;ize</source>
        <translation>&amp;Tamaño</translation>
    </message>
    <message>
        <source>It lasts %1 seconds.</source>
        <translation>Dura %1 segundos.</translation>
    </message>
    <message>
        <source>For any other stretch, mark it first: drag on the timeline with Shift.</source>
        <translation>Para otro tramo, márcalo antes: arrastra con Shift en la línea de tiempo.</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Imágenes (*.png)</translation>
    </message>
    <message>
        <source>GIFs (*.gif)</source>
        <translation>GIF (*.gif)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>&amp;Screenshot…</source>
        <translation>&amp;Captura de pantalla…</translation>
    </message>
    <message>
        <source>G&amp;IF…</source>
        <translation>&amp;GIF…</translation>
    </message>
</context>
<context>
    <name>shipping::ExportForm</name>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>One HTML file that plays from a disk or any site, with keys, gamepads or touch.</source>
        <translation>Un solo archivo HTML que se juega desde el disco o cualquier sitio, con teclado, gamepad o pantalla táctil.</translation>
    </message>
    <message>
        <source>Zip for itch.io</source>
        <translation>Zip para itch.io</translation>
    </message>
    <message>
        <source>The web page in a zip. Upload it as an HTML game, and give it 640×560 pixels or more.</source>
        <translation>La página web en un zip. Súbelo como juego HTML y dale 640×560 píxeles o más.</translation>
    </message>
    <message>
        <source>PICO-8 cart</source>
        <translation>Cartucho de PICO-8</translation>
    </message>
    <message>
        <source>A .p8.png for PICO-8 and its forum, and beside it one for each other cart. Code that is over PICO-8&apos;s limits is made to fit.</source>
        <translation>Un .p8.png para PICO-8 y su foro, y a su lado uno por cada otro cartucho. El código que supera los límites de PICO-8 se ajusta para que quepa.</translation>
    </message>
    <message>
        <source>Linux program</source>
        <translation>Programa para Linux</translation>
    </message>
    <message>
        <source>One program for 64-bit Linux, with nothing to install.</source>
        <translation>Un solo programa para Linux de 64 bits, sin nada que instalar.</translation>
    </message>
    <message>
        <source>Windows program</source>
        <translation>Programa para Windows</translation>
    </message>
    <message>
        <source>One program for 64-bit Windows, with nothing to install.</source>
        <translation>Un solo programa para Windows de 64 bits, sin nada que instalar.</translation>
    </message>
    <message>
        <source>Raspberry Pi program</source>
        <translation>Programa para Raspberry Pi</translation>
    </message>
    <message>
        <source>One program for 64-bit Raspberry Pi OS, or another Linux on ARM64.</source>
        <translation>Un solo programa para Raspberry Pi OS de 64 bits, u otro Linux en ARM64.</translation>
    </message>
    <message>
        <source>No label yet. Ctrl+7 takes one from the running game. Until then the opening screen stands in.</source>
        <translation>Aún no hay etiqueta. Ctrl+7 captura una del juego en ejecución. Hasta entonces se usa la pantalla inicial.</translation>
    </message>
    <message>
        <source>The cart&apos;s label</source>
        <translation>La etiqueta del cartucho</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Exportar a</translation>
    </message>
    <message>
        <source>&amp;More Choices</source>
        <translation>&amp;Más opciones</translation>
    </message>
    <message>
        <source>Write a &amp;name map, to trace players&apos; errors to the source</source>
        <translation>Crear un &amp;mapa de nombres para localizar errores de los jugadores</translation>
    </message>
    <message>
        <source>Choose a Plate</source>
        <translation>Elegir una plantilla</translation>
    </message>
    <message>
        <source>Plates (*.html *.htm)</source>
        <translation>Plantillas (*.html *.htm)</translation>
    </message>
    <message>
        <source>Looking through the code…</source>
        <translation>Revisando el código…</translation>
    </message>
    <message>
        <source>Export as</source>
        <translation>Exportar como</translation>
    </message>
    <message>
        <source>This build of Cartwright has no player for that. “Building” in the manual says how to add it.</source>
        <translation>Esta compilación de Cartwright no tiene ese reproductor. «Building», en el manual, explica cómo añadirlo.</translation>
    </message>
    <message>
        <source>Cartwright&apos;s own page</source>
        <translation>La página propia de Cartwright</translation>
    </message>
    <message>
        <source>An HTML plate made for PICO-8, to use in place of ours</source>
        <translation>Una plantilla HTML hecha para PICO-8, para usarla en lugar de la nuestra</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Tal como está</translation>
    </message>
    <message>
        <source>Minified safely</source>
        <translation>Minificado de forma segura</translation>
    </message>
    <message>
        <source>Minified, with fields renamed too</source>
        <translation>Minificado, con campos renombrados</translation>
    </message>
    <message>
        <source>Renaming fields saves a little more, but breaks a game that builds their names as it runs</source>
        <translation>Renombrar los campos ahorra un poco más, pero rompe los juegos que construyen esos nombres al ejecutarse</translation>
    </message>
    <message>
        <source>Such as: debug=false, lives=3</source>
        <translation>Por ejemplo: debug=false, lives=3</translation>
    </message>
    <message>
        <source>The export reads these values in place of those variables, and drops the code that can then never run</source>
        <translation>La exportación usa estos valores en lugar de esas variables, y descarta el código que ya no puede ejecutarse</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Plate</source>
        <translation>&amp;Plantilla</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Código</translation>
    </message>
    <message>
        <source>Con&amp;stants</source>
        <translation>Con&amp;stantes</translation>
    </message>
    <message>
        <source>&amp;Other carts</source>
        <translation>&amp;Otros cartuchos</translation>
    </message>
    <message>
        <source>A page of your own, constants, a name map and other carts</source>
        <translation>Una página propia, constantes, un mapa de nombres y otros cartuchos</translation>
    </message>
    <message>
        <source>Other carts</source>
        <translation>Otros cartuchos</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>Aña&amp;dir…</translation>
    </message>
    <message>
        <source>Bundle another cart from this one&apos;s folder</source>
        <translation>Empaquetar otro cartucho de la misma carpeta</translation>
    </message>
    <message>
        <source>A path from %1</source>
        <translation>Una ruta relativa a %1</translation>
    </message>
    <message>
        <source>The code loads no other cart.</source>
        <translation>El código no carga ningún otro cartucho.</translation>
    </message>
    <message>
        <source>Bundle Carts</source>
        <translation>Empaquetar cartuchos</translation>
    </message>
    <message>
        <source>Carts (*.p8 *.p8.png *.p8.rom)</source>
        <translation>Cartuchos (*.p8 *.p8.png *.p8.rom)</translation>
    </message>
</context>
<context>
    <name>shipping::FittingView</name>
    <message>
        <source>What was done</source>
        <translation>Lo que se hizo</translation>
    </message>
    <message>
        <source>Packed</source>
        <translation>Empaquetado</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>Se ejecutó</translation>
    </message>
    <message>
        <source>Whether it ran in your recordings or the playtest, and so was measured</source>
        <translation>Si se ejecutó en tus grabaciones o en la prueba de juego, y por tanto se midió</translation>
    </message>
    <message>
        <source>How %1 was made to fit</source>
        <translation>Cómo se hizo que %1 cupiera</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
</context>
<context>
    <name>shipping::LocateDialog</name>
    <message>
        <source>Choose a Name Map</source>
        <translation>Elegir un mapa de nombres</translation>
    </message>
    <message>
        <source>Name maps (*.map)</source>
        <translation>Mapas de nombres (*.map)</translation>
    </message>
    <message>
        <source>Find a Player&apos;s Error</source>
        <translation>Localizar el error de un jugador</translation>
    </message>
    <message>
        <source>As the error gives it, such as 212 or 212:7</source>
        <translation>Tal como la indica el error, p. ej., 212 o 212:7</translation>
    </message>
    <message>
        <source>Places in the source</source>
        <translation>Lugares en el código fuente</translation>
    </message>
    <message>
        <source>&amp;Go There</source>
        <translation>&amp;Ir allí</translation>
    </message>
    <message>
        <source>Name &amp;map</source>
        <translation>&amp;Mapa de nombres</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Línea</translation>
    </message>
    <message>
        <source>Choose the name map that was written with the export.</source>
        <translation>Elige el mapa de nombres que se creó con la exportación.</translation>
    </message>
    <message>
        <source>Type the line, and its source is listed here.</source>
        <translation>Escribe la línea y aquí aparecerá su código fuente.</translation>
    </message>
    <message>
        <source>That line has no code.</source>
        <translation>Esa línea no tiene código.</translation>
    </message>
    <message>
        <source>Find a Player&apos;s &amp;Error…</source>
        <translation>Localizar el &amp;error de un jugador…</translation>
    </message>
</context>
<context>
    <name>shipping::PathField</name>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Choose a file (Alt+Down)</source>
        <translation>Elegir un archivo (Alt+Down)</translation>
    </message>
</context>
<context>
    <name>shipping::ShipDialog</name>
    <message>
        <source>Export the Game</source>
        <translation>Exportar el juego</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>The cart stays as it is. The export is checked by playing it beside the source.</source>
        <translation>El cartucho queda como está. La exportación se comprueba ejecutándola junto al original.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>Show the Fol&amp;der</source>
        <translation>Most&amp;rar carpeta</translation>
    </message>
    <message>
        <source>Open in &amp;Browser</source>
        <translation>Abrir en el &amp;navegador</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>%1 is there already. Replace it?</source>
        <translation>%1 ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Cancelado. No se escribió nada.</translation>
    </message>
    <message>
        <source>Exported %1 (%2).</source>
        <translation>Se exportó %1 (%2).</translation>
    </message>
    <message>
        <source>Tokens %1 → %2 of %3. Compressed bytes %4 → %5 of %6.</source>
        <translation>Tokens %1 → %2 de %3. Bytes comprimidos %4 → %5 de %6.</translation>
    </message>
    <message>
        <source>Other carts: %1.</source>
        <translation>Otros cartuchos: %1.</translation>
    </message>
    <message>
        <source>Back to the C&amp;hoices</source>
        <translation>&amp;Volver a las opciones</translation>
    </message>
    <message>
        <source>&amp;How It Fits</source>
        <translation>Có&amp;mo cabe</translation>
    </message>
    <message>
        <source>It differs from the source %1 seconds into the play. Constants, debug-only code, renamed fields, a missing cart, a CPU meter on the screen or frames that only the source drops can cause that.</source>
        <translation>Difiere del original a los %1 segundos de juego. Pueden causarlo las constantes, el código de depuración, los campos renombrados, un cartucho que falta, un medidor de CPU en pantalla o fotogramas que solo pierde el original.</translation>
    </message>
    <message>
        <source>Every frame matched the source in your %1 seconds of play.</source>
        <translation>Todos los fotogramas coincidieron con el original en tus %1 segundos de partida.</translation>
    </message>
    <message>
        <source>Every frame matched the source in %1 seconds of random buttons. Export while the game is running to check your own play.</source>
        <translation>Todos los fotogramas coincidieron con el original en %1 segundos de botones al azar. Exporta con el juego en ejecución para comprobar tu propia partida.</translation>
    </message>
    <message>
        <source>They were counted from the end of the start-up.</source>
        <translation>Se contaron desde el final del arranque.</translation>
    </message>
    <message>
        <source>Export the &amp;Game…</source>
        <translation>Exportar el &amp;juego…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>sound::Arranger</name>
    <message>
        <source>Copied SFX %1. It can be pasted into PICO-8.</source>
        <translation>Se copió el SFX %1. Se puede pegar en PICO-8.</translation>
    </message>
    <message>
        <source>Copied pattern %1 with its SFX. It can be pasted into PICO-8.</source>
        <translation>Se copió el patrón %1 con sus SFX. Se puede pegar en PICO-8.</translation>
    </message>
    <message>
        <source>Copied patterns %1 to %2 with their SFX. They can be pasted into PICO-8.</source>
        <translation>Se copiaron los patrones %1 a %2 con sus SFX. Se pueden pegar en PICO-8.</translation>
    </message>
    <message>
        <source>The clipboard holds an SFX. Open one to paste it over.</source>
        <translation>El portapapeles contiene un SFX. Abre uno para pegarlo encima.</translation>
    </message>
    <message>
        <source>The clipboard holds patterns. Paste them on the Music page.</source>
        <translation>El portapapeles contiene patrones. Pégalos en la página Música.</translation>
    </message>
    <message>
        <source>Paste SFX</source>
        <translation>Pegar SFX</translation>
    </message>
    <message>
        <source>Paste Patterns</source>
        <translation>Pegar patrones</translation>
    </message>
    <message>
        <source>Clear SFX</source>
        <translation>Borrar SFX</translation>
    </message>
    <message>
        <source>Clear Patterns</source>
        <translation>Borrar patrones</translation>
    </message>
    <message>
        <source>Duplicate Patterns</source>
        <translation>Duplicar patrones</translation>
    </message>
    <message>
        <source>Duplicate SFX</source>
        <translation>Duplicar SFX</translation>
    </message>
    <message>
        <source>Move SFX</source>
        <translation>Mover SFX</translation>
    </message>
    <message>
        <source>SFX %1 and %2 changed places.</source>
        <translation>Se intercambiaron los SFX %1 y %2.</translation>
    </message>
    <message>
        <source>Calls renumbered in the code: %1.</source>
        <translation>Llamadas renumeradas en el código: %1.</translation>
    </message>
    <message>
        <source>Calls that use a variable, and are yours to change: %1.</source>
        <translation>Llamadas que usan una variable y debes cambiar tú: %1.</translation>
    </message>
    <message>
        <source>Calls left as they are, in files that other carts include too: %1.</source>
        <translation>Llamadas sin cambiar, en archivos que también incluyen otros cartuchos: %1.</translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation>%1 ahora es %2</translation>
    </message>
    <message>
        <source>Check your calls of music(): pattern %1.</source>
        <translation>Revisa tus llamadas a music(): el patrón %1.</translation>
    </message>
    <message>
        <source>Move Patterns</source>
        <translation>Mover patrones</translation>
    </message>
    <message>
        <source>Insert Patterns</source>
        <translation>Insertar patrones</translation>
    </message>
    <message>
        <source>Remove Patterns</source>
        <translation>Quitar patrones</translation>
    </message>
    <message>
        <source>Mark Pattern</source>
        <translation>Marcar patrón</translation>
    </message>
    <message>
        <source>Turn Channel On</source>
        <translation>Activar canal</translation>
    </message>
    <message>
        <source>Turn Channel Off</source>
        <translation>Desactivar canal</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 al %2</translation>
    </message>
    <message>
        <source>Make Unique</source>
        <translation>Hacer único</translation>
    </message>
    <message>
        <source>No SFX is shared here.</source>
        <translation>Aquí no hay ningún SFX compartido.</translation>
    </message>
    <message>
        <source>Copied SFX %1.</source>
        <translation>Se copió el SFX %1.</translation>
    </message>
</context>
<context>
    <name>sound::BrushBar</name>
    <message>
        <source>For new notes and selected ones. Shift-click: for all the notes of the SFX.</source>
        <translation>Para las notas nuevas y las seleccionadas. Shift+clic: para todas las notas del SFX.</translation>
    </message>
    <message>
        <source>SFX</source>
        <translation>SFX</translation>
    </message>
    <message>
        <source>Use SFX as instruments</source>
        <translation>Usar SFX como instrumentos</translation>
    </message>
    <message>
        <source>Use SFX 0-7 as the instruments, in place of the eight waveforms</source>
        <translation>Usar los SFX 0-7 como instrumentos, en lugar de las ocho ondas</translation>
    </message>
    <message>
        <source>Volume %1</source>
        <translation>Volumen %1</translation>
    </message>
    <message>
        <source>Effect %1: %2</source>
        <translation>Efecto %1: %2</translation>
    </message>
    <message>
        <source>Instrument</source>
        <translation>Instrumento</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>Instrument: SFX %1 %2</source>
        <translation>Instrumento: SFX %1 %2</translation>
    </message>
    <message>
        <source>Instrument %1: %2</source>
        <translation>Instrumento %1: %2</translation>
    </message>
</context>
<context>
    <name>sound::MidiInput</name>
    <message>
        <source>It is not plugged in.</source>
        <translation>No está conectado.</translation>
    </message>
</context>
<context>
    <name>sound::NameBox</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>A name for your own use. It is saved in the .p8 file and costs the cart nothing.</source>
        <translation>Un nombre para tu propio uso. Se guarda en el archivo .p8 y no le cuesta nada al cartucho.</translation>
    </message>
</context>
<context>
    <name>sound::NoteEditor</name>
    <message>
        <source>Change Notes</source>
        <translation>Cambiar notas</translation>
    </message>
    <message>
        <source>Change Octave</source>
        <translation>Cambiar octava</translation>
    </message>
    <message>
        <source>Clear Notes</source>
        <translation>Borrar notas</translation>
    </message>
    <message>
        <source>Insert Rows</source>
        <translation>Insertar filas</translation>
    </message>
    <message>
        <source>Remove Rows</source>
        <translation>Quitar filas</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Transponer</translation>
    </message>
    <message>
        <source>Interpolate</source>
        <translation>Interpolar</translation>
    </message>
    <message>
        <source>Snap to Scale</source>
        <translation>Ajustar a la escala</translation>
    </message>
    <message>
        <source>Paste Notes</source>
        <translation>Pegar notas</translation>
    </message>
</context>
<context>
    <name>sound::NoteEntry</name>
    <message>
        <source>That note is outside PICO-8&apos;s range, which is C0 to D#5.</source>
        <translation>Esa nota está fuera del rango de PICO-8, que va de C0 a D#5.</translation>
    </message>
    <message>
        <source>Enter Note</source>
        <translation>Escribir nota</translation>
    </message>
    <message>
        <source>Record Notes</source>
        <translation>Grabar notas</translation>
    </message>
</context>
<context>
    <name>sound::NoteTexts</name>
    <message>
        <source>Triangle</source>
        <translation>Triangular</translation>
    </message>
    <message>
        <source>Tilted saw</source>
        <translation>Sierra inclinada</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>Sierra</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrada</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>Pulso</translation>
    </message>
    <message>
        <source>Organ</source>
        <translation>Órgano</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>Phaser</source>
        <translation>Phaser</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Sin efecto</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Portamento</translation>
    </message>
    <message>
        <source>Vibrato</source>
        <translation>Vibrato</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Caída</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>Fundido de entrada</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>Fundido de salida</translation>
    </message>
    <message>
        <source>Fast arpeggio</source>
        <translation>Arpegio rápido</translation>
    </message>
    <message>
        <source>Slow arpeggio</source>
        <translation>Arpegio lento</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>Silencio</translation>
    </message>
    <message>
        <source>%1 · %2 · Volume %3 · %4</source>
        <translation>%1 · %2 · Volumen %3 · %4</translation>
    </message>
    <message>
        <source>SFX %1</source>
        <translation>SFX %1</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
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
        <translation>Osciloscopio</translation>
    </message>
    <message>
        <source>The last fortieth of a second that the sound editors played</source>
        <translation>Los últimos 25 milisegundos que reprodujeron los editores de sonido</translation>
    </message>
    <message>
        <source>Play a sound to see its wave.</source>
        <translation>Reproduce un sonido para ver su onda.</translation>
    </message>
</context>
<context>
    <name>sound::Playback</name>
    <message>
        <source>Pattern %1 is empty. Turn a channel on, or enter a note.</source>
        <translation>El patrón %1 está vacío. Activa un canal o escribe una nota.</translation>
    </message>
</context>
<context>
    <name>sound::ScaleMenu</name>
    <message>
        <source>Minor pentatonic</source>
        <translation>Pentatónica menor</translation>
    </message>
    <message>
        <source>Major pentatonic</source>
        <translation>Pentatónica mayor</translation>
    </message>
    <message>
        <source>Major</source>
        <translation>Mayor</translation>
    </message>
    <message>
        <source>Minor</source>
        <translation>Menor</translation>
    </message>
    <message>
        <source>Harmonic minor</source>
        <translation>Menor armónica</translation>
    </message>
    <message>
        <source>Blues</source>
        <translation>Blues</translation>
    </message>
    <message>
        <source>Whole tone</source>
        <translation>Tonos enteros</translation>
    </message>
    <message>
        <source>Diminished 7th</source>
        <translation>7.ª disminuida</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Whether %1 belongs to the scale</source>
        <translation>Indica si %1 pertenece a la escala</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Move the scale down a semitone</source>
        <translation>Bajar la escala un semitono</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Take the notes that are not in the scale</source>
        <translation>Tomar las notas que no están en la escala</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move the scale up a semitone</source>
        <translation>Subir la escala un semitono</translation>
    </message>
    <message>
        <source>Own scale</source>
        <translation>Escala propia</translation>
    </message>
</context>
<context>
    <name>sound::SoundModel</name>
    <message>
        <source>Name SFX</source>
        <translation>Nombrar SFX</translation>
    </message>
    <message>
        <source>Name Pattern</source>
        <translation>Nombrar patrón</translation>
    </message>
</context>
<context>
    <name>sound::Tracker</name>
    <message>
        <source>Tracker</source>
        <translation>Tracker</translation>
    </message>
    <message>
        <source>Note, octave, instrument, volume and effect.
The two rows of letters are piano keys; digits fill the other columns.</source>
        <translation>Nota, octava, instrumento, volumen y efecto.
Las dos filas de letras son teclas de piano; los dígitos llenan las demás columnas.</translation>
    </message>
</context>
<context>
    <name>sprite::AnimationStrip</name>
    <message>
        <source>Animation preview</source>
        <translation>Vista previa de la animación</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source> fps</source>
        <translation> fps</translation>
    </message>
    <message>
        <source>Change Speed</source>
        <translation>Cambiar velocidad</translation>
    </message>
    <message>
        <source>New Animation</source>
        <translation>Nueva animación</translation>
    </message>
    <message>
        <source>Rename Animation…</source>
        <translation>Renombrar animación…</translation>
    </message>
    <message>
        <source>Rename Animation</source>
        <translation>Renombrar animación</translation>
    </message>
    <message>
        <source>Delete Animation</source>
        <translation>Eliminar animación</translation>
    </message>
    <message>
        <source>Ping-Pong</source>
        <translation>Ida y vuelta</translation>
    </message>
    <message>
        <source>Put the Animation in the Code</source>
        <translation>Poner la animación en el código</translation>
    </message>
    <message>
        <source>Add the Picked Sprites as Frames</source>
        <translation>Añadir los sprites elegidos como fotogramas</translation>
    </message>
    <message>
        <source>Duplicate Frame</source>
        <translation>Duplicar fotograma</translation>
    </message>
    <message>
        <source>Remove Frame</source>
        <translation>Quitar fotograma</translation>
    </message>
    <message>
        <source>Change Duration</source>
        <translation>Cambiar duración</translation>
    </message>
    <message>
        <source>Frame %1: sprite %2, for %3 ms  (, and . step)
Drag to reorder.</source>
        <translation>Fotograma %1: sprite %2, durante %3 ms  (, y . para avanzar)
Arrastra para reordenar.</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Fotograma anterior</translation>
    </message>
    <message>
        <source>How many times as long this frame stays</source>
        <translation>Cuántas veces más dura este fotograma</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Fotograma siguiente</translation>
    </message>
    <message>
        <source>Move Frame Earlier</source>
        <translation>Mover fotograma hacia el inicio</translation>
    </message>
    <message>
        <source>Move Frame Later</source>
        <translation>Mover fotograma hacia el final</translation>
    </message>
    <message>
        <source>Play Animation</source>
        <translation>Reproducir animación</translation>
    </message>
    <message>
        <source>Onion Skin</source>
        <translation>Papel cebolla</translation>
    </message>
    <message>
        <source>Hold Frame Longer</source>
        <translation>Alargar el fotograma</translation>
    </message>
    <message>
        <source>Hold Frame Shorter</source>
        <translation>Acortar el fotograma</translation>
    </message>
    <message>
        <source>No animation</source>
        <translation>Sin animación</translation>
    </message>
    <message>
        <source>A cart keeps up to %1 animations. Delete one first.</source>
        <translation>Un cartucho guarda hasta %1 animaciones. Elimina antes una.</translation>
    </message>
    <message>
        <source>animation %1</source>
        <translation>animación %1</translation>
    </message>
    <message>
        <source>An animation has up to %1 frames.</source>
        <translation>Una animación tiene hasta %1 fotogramas.</translation>
    </message>
    <message>
        <source>Add Frames</source>
        <translation>Añadir fotogramas</translation>
    </message>
    <message>
        <source>The sheet has no free place of this size.</source>
        <translation>La hoja no tiene ningún hueco libre de este tamaño.</translation>
    </message>
    <message>
        <source>Move Frame</source>
        <translation>Mover fotograma</translation>
    </message>
</context>
<context>
    <name>sprite::FrameList</name>
    <message>
        <source>Frames</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>Pick a sprite and press N to add it as a frame.</source>
        <translation>Elige un sprite y pulsa N para añadirlo como fotograma.</translation>
    </message>
</context>
<context>
    <name>sprite::LabelPage</name>
    <message>
        <source>Label from PNG…</source>
        <translation>Etiqueta desde PNG…</translation>
    </message>
    <message>
        <source>Import the Label</source>
        <translation>Importar la etiqueta</translation>
    </message>
    <message>
        <source>Label as PNG…</source>
        <translation>Etiqueta como PNG…</translation>
    </message>
    <message>
        <source>Export the Label</source>
        <translation>Exportar la etiqueta</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>The label is the picture on the cartridge. Paint one, capture one while the game runs, or drop a PNG here.</source>
        <translation>La etiqueta es la imagen del cartucho. Píntala, captúrala mientras se ejecuta el juego o suelta aquí un PNG.</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
    <message>
        <source>All 32, the hidden ones too</source>
        <translation>Los 32, también los ocultos</translation>
    </message>
    <message>
        <source>PICO-8&apos;s 16</source>
        <translation>Los 16 de PICO-8</translation>
    </message>
    <message>
        <source>Import Label</source>
        <translation>Importar etiqueta</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>No se pegó nada.</translation>
    </message>
    <message>
        <source>The clipboard holds neither a picture nor [gfx] text.</source>
        <translation>El portapapeles no contiene ni una imagen ni texto [gfx].</translation>
    </message>
    <message>
        <source>colour %1</source>
        <translation>color %1</translation>
    </message>
</context>
<context>
    <name>sprite::PictureFiles</name>
    <message>
        <source>Pictures (*.png *.PNG *.aseprite *.ase)</source>
        <translation>Imágenes (*.png *.PNG *.aseprite *.ase)</translation>
    </message>
</context>
<context>
    <name>sprite::PictureImportDialog</name>
    <message>
        <source>Drag to place the picture. With Shift it moves by pixels.</source>
        <translation>Arrastra para colocar la imagen. Con Shift se mueve por píxeles.</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>La imagen</translation>
    </message>
    <message>
        <source>After importing</source>
        <translation>Tras importar</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Borde izquierdo</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Borde superior</translation>
    </message>
    <message>
        <source>Shrink by</source>
        <translation>Factor de reducción</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Dithering</source>
        <translation>Tramado</translation>
    </message>
    <message>
        <source>&amp;Keep what is under transparent pixels</source>
        <translation>Con&amp;servar lo que hay bajo los píxeles transparentes</translation>
    </message>
    <message>
        <source>&amp;Follow the file: import it again whenever it is saved</source>
        <translation>Seguir el &amp;archivo: reimportarlo cada vez que se guarde</translation>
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
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Ordered pattern</source>
        <translation>Patrón ordenado</translation>
    </message>
    <message>
        <source>Diffused</source>
        <translation>Difusión</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>&amp;Shrink</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Colores</translation>
    </message>
    <message>
        <source>&amp;Dithering</source>
        <translation>&amp;Tramado</translation>
    </message>
    <message>
        <source>Keep as a &amp;Picture…</source>
        <translation>Guardar como i&amp;magen…</translation>
    </message>
    <message>
        <source>Leave the sprites alone, and pack it into the cart as an asset</source>
        <translation>No tocar los sprites, y empaquetarla en el cartucho como recurso</translation>
    </message>
    <message>
        <source>Cut into &amp;Tiles…</source>
        <translation>Cor&amp;tar en tiles…</translation>
    </message>
    <message>
        <source>Make sprites and a part of the map of it</source>
        <translation>Hacer con ella sprites y una parte del mapa</translation>
    </message>
    <message>
        <source>Instead</source>
        <translation>O bien</translation>
    </message>
    <message>
        <source>PICO-8&apos;s 16</source>
        <translation>Los 16 de PICO-8</translation>
    </message>
    <message>
        <source>The palette being previewed</source>
        <translation>La paleta de la vista previa</translation>
    </message>
    <message>
        <source>%1 × %2 pixels.</source>
        <translation>%1 × %2 píxeles.</translation>
    </message>
    <message>
        <source>Pixels that get the nearest colour: %1.</source>
        <translation>Píxeles que reciben el color más cercano: %1.</translation>
    </message>
    <message>
        <source>All colours match.</source>
        <translation>Todos los colores coinciden.</translation>
    </message>
    <message>
        <source>Only %1 × %2 fit; the rest is cut off.</source>
        <translation>Solo caben %1 × %2; el resto se recorta.</translation>
    </message>
    <message>
        <source>It covers nothing. Drag it to where you want it.</source>
        <translation>No tapa nada. Arrástrala adonde la quieras.</translation>
    </message>
</context>
<context>
    <name>sprite::PixelPage</name>
    <message>
        <source>Brush size</source>
        <translation>Tamaño del pincel</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Pixel-Perfect Pencil</source>
        <translation>Lápiz pixel perfect</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Simetría izquierda-derecha</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Simetría arriba-abajo</translation>
    </message>
    <message>
        <source>Outline in the Current Colour</source>
        <translation>Contornear con el color actual</translation>
    </message>
    <message>
        <source>Outline with Corners</source>
        <translation>Contornear con esquinas</translation>
    </message>
    <message>
        <source>The brush is now these pixels. Hold Ctrl to leave out the transparent ones; Esc goes back to one colour.</source>
        <translation>El pincel es ahora estos píxeles. Mantén Ctrl para omitir los transparentes; Esc vuelve a un solo color.</translation>
    </message>
    <message>
        <source>Previous Colour</source>
        <translation>Color anterior</translation>
    </message>
    <message>
        <source>Next Colour</source>
        <translation>Color siguiente</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Pincel más pequeño</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Pincel más grande</translation>
    </message>
    <message>
        <source>Brush size  ([ and ])</source>
        <translation>Tamaño del pincel  ([ y ])</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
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
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Dither pattern</source>
        <translation>Patrón de tramado</translation>
    </message>
    <message>
        <source>Dither pattern  (Shift+D)</source>
        <translation>Patrón de tramado  (Shift+D)</translation>
    </message>
    <message>
        <source>Next Dither Pattern</source>
        <translation>Siguiente patrón de tramado</translation>
    </message>
    <message>
        <source>An outline needs a colour in hand, and a figure with transparent pixels around it.</source>
        <translation>Un contorno necesita un color elegido y una figura con píxeles transparentes alrededor.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
</context>
<context>
    <name>sprite::Rearrange</name>
    <message>
        <source>Move Sprites</source>
        <translation>Mover sprites</translation>
    </message>
    <message>
        <source>Does this cart keep map or sprites in the memory that they share?</source>
        <translation>¿Este cartucho guarda mapa o sprites en la memoria que comparten?</translation>
    </message>
    <message>
        <source>Map rows 32–63 are the same bytes as sprites 128–255. If they are map, they need repairing too; if they are sprites, that would spoil them.</source>
        <translation>Las filas 32–63 del mapa son los mismos bytes que los sprites 128–255. Si son mapa, también hay que repararlas; si son sprites, eso los estropearía.</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Mapa</translation>
    </message>
    <message>
        <source>&amp;Sprites</source>
        <translation>&amp;Sprites</translation>
    </message>
    <message>
        <source>Only these rows look like map: %1.</source>
        <translation>Solo estas filas parecen mapa: %1.</translation>
    </message>
    <message>
        <source>&amp;Only Those Rows</source>
        <translation>Solo esas &amp;filas</translation>
    </message>
    <message>
        <source>The sprites were not moved.</source>
        <translation>No se movieron los sprites.</translation>
    </message>
    <message>
        <source>A sprite that the map uses would become sprite 0, which the map never draws.</source>
        <translation>Un sprite que usa el mapa pasaría a ser el sprite 0, que el mapa nunca dibuja.</translation>
    </message>
    <message>
        <source>Moved the sprites and repaired the map.</source>
        <translation>Se movieron los sprites y se reparó el mapa.</translation>
    </message>
    <message>
        <source>Moved the sprites, and repaired the map and the levels.</source>
        <translation>Se movieron los sprites y se repararon el mapa y los niveles.</translation>
    </message>
    <message>
        <source>Numbers changed in the code: %1.</source>
        <translation>Números cambiados en el código: %1.</translation>
    </message>
    <message>
        <source>Places in the code that may still use the old numbers: %1.</source>
        <translation>Lugares del código que quizá sigan usando los números antiguos: %1.</translation>
    </message>
</context>
<context>
    <name>sprite::RenumberingTexts</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>Move Sprites</source>
        <translation>Mover sprites</translation>
    </message>
    <message>
        <source>The code may use these sprites. Move them anyway?</source>
        <translation>Puede que el código use estos sprites. ¿Moverlos de todos modos?</translation>
    </message>
    <message>
        <source>The code uses these sprites. Change its numbers too?</source>
        <translation>El código usa estos sprites. ¿Cambiar también sus números?</translation>
    </message>
    <message>
        <source>These lines would become:</source>
        <translation>Estas líneas quedarían así:</translation>
    </message>
    <message>
        <source>These would keep the old numbers, for you to check:</source>
        <translation>Estas conservarían los números antiguos; revísalas:</translation>
    </message>
    <message>
        <source>&amp;Move the Sprites</source>
        <translation>&amp;Mover los sprites</translation>
    </message>
    <message>
        <source>&amp;Change the Code</source>
        <translation>&amp;Cambiar el código</translation>
    </message>
    <message>
        <source>&amp;Leave the Code</source>
        <translation>&amp;Dejar el código</translation>
    </message>
</context>
<context>
    <name>sprite::SheetFiles</name>
    <message>
        <source>the clipboard</source>
        <translation>el portapapeles</translation>
    </message>
    <message>
        <source>Import Sprites</source>
        <translation>Importar sprites</translation>
    </message>
    <message>
        <source>Sprites from PNG or Aseprite…</source>
        <translation>Sprites desde PNG o Aseprite…</translation>
    </message>
    <message>
        <source>Import a PNG or an Aseprite file  (%1). You can also drop or paste one.</source>
        <translation>Importar un PNG o un archivo de Aseprite  (%1). También puedes soltarlo o pegarlo.</translation>
    </message>
    <message>
        <source>Stop Following the File</source>
        <translation>Dejar de seguir el archivo</translation>
    </message>
    <message>
        <source>Stop Following</source>
        <translation>Dejar de seguir</translation>
    </message>
    <message>
        <source>Sprite Sheet as PNG…</source>
        <translation>Hoja de sprites como PNG…</translation>
    </message>
    <message>
        <source>Export the Sheet as PNG</source>
        <translation>Exportar la hoja como PNG</translation>
    </message>
    <message>
        <source>Selected Pixels or Open Sprites as PNG…</source>
        <translation>Píxeles seleccionados o sprites abiertos como PNG…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
    <message>
        <source>No file is being followed. Import one to start.</source>
        <translation>No se sigue ningún archivo. Importa uno para empezar.</translation>
    </message>
    <message>
        <source>Following %1. Click to stop.</source>
        <translation>Siguiendo %1. Haz clic para dejar de seguirlo.</translation>
    </message>
    <message>
        <source>Export Sprites</source>
        <translation>Exportar sprites</translation>
    </message>
    <message>
        <source>It covers sprites that are in use: %1.</source>
        <translation>Tapa sprites que están en uso: %1.</translation>
    </message>
    <message>
        <source>It covers drawn sprites of which no use was found: %1.</source>
        <translation>Tapa sprites dibujados de los que no se encontró ningún uso: %1.</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>No se pegó nada.</translation>
    </message>
    <message>
        <source>The clipboard holds neither a picture nor [gfx] text.</source>
        <translation>El portapapeles no contiene ni una imagen ni texto [gfx].</translation>
    </message>
</context>
<context>
    <name>sprite::SpritePage</name>
    <message>
        <source>Whole Sheet</source>
        <translation>Toda la hoja</translation>
    </message>
    <message>
        <source>Tiled Preview</source>
        <translation>Vista en mosaico</translation>
    </message>
    <message>
        <source>Move Sprites by Dragging</source>
        <translation>Mover sprites arrastrando</translation>
    </message>
    <message>
        <source>Mark Unused and Duplicate Sprites</source>
        <translation>Marcar sprites sin usar y duplicados</translation>
    </message>
    <message>
        <source>Name Flags…</source>
        <translation>Nombrar flags…</translation>
    </message>
    <message>
        <source>Toggle Flag %1</source>
        <translation>Alternar flag %1</translation>
    </message>
    <message>
        <source>Preview palette</source>
        <translation>Paleta de vista previa</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Hidden 16</source>
        <translation>16 ocultos</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Propia</translation>
    </message>
    <message>
        <source>Running game&apos;s</source>
        <translation>La del juego</translation>
    </message>
    <message>
        <source>The palette to preview with. The cart&apos;s pixels stay as they are.</source>
        <translation>La paleta para la vista previa. Los píxeles del cartucho quedan como están.</translation>
    </message>
    <message>
        <source>Canvas size</source>
        <translation>Tamaño del lienzo</translation>
    </message>
    <message>
        <source>How much a click on the sheet opens. A drag opens any block.</source>
        <translation>Cuánto abre un clic en la hoja. Al arrastrar se abre cualquier bloque.</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>Name Sprite</source>
        <translation>Nombrar sprite</translation>
    </message>
    <message>
        <source>Name the Sprite, for the Code…</source>
        <translation>Poner nombre al sprite, para el código…</translation>
    </message>
    <message>
        <source>Put the Sprite in the Code</source>
        <translation>Poner el sprite en el código</translation>
    </message>
    <message>
        <source>Transparent Colour and Backdrop…</source>
        <translation>Color transparente y fondo…</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Flags</translation>
    </message>
    <message>
        <source>Where it is used</source>
        <translation>Dónde se usa</translation>
    </message>
    <message>
        <source>Sprite %1</source>
        <translation>Sprite %1</translation>
    </message>
    <message>
        <source>Sprite %1, %2 × %3</source>
        <translation>Sprite %1, %2 × %3</translation>
    </message>
    <message>
        <source>Clear Flag</source>
        <translation>Desactivar flag</translation>
    </message>
    <message>
        <source>Set Flag</source>
        <translation>Activar flag</translation>
    </message>
    <message>
        <source>sprite %1  ·  colour %2</source>
        <translation>sprite %1  ·  color %2</translation>
    </message>
    <message>
        <source>Also map rows %1–%2</source>
        <translation>También filas %1–%2 del mapa</translation>
    </message>
</context>
<context>
    <name>sprite::Swatches</name>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampa</translation>
    </message>
    <message>
        <source>The colours that shading goes through. Shift+click colours to make your own.</source>
        <translation>Los colores por los que pasa el sombreado. Haz Shift+clic en los colores para crear la tuya.</translation>
    </message>
    <message>
        <source>Shade all colours</source>
        <translation>Sombrear todos los colores</translation>
    </message>
    <message>
        <source>Greys</source>
        <translation>Grises</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Hojas</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Skin and wood</source>
        <translation>Piel y madera</translation>
    </message>
    <message>
        <source>Your own: Shift+click colours</source>
        <translation>La tuya: Shift+clic en colores</translation>
    </message>
    <message>
        <source>Colour %1, shown as %2</source>
        <translation>Color %1, mostrado como %2</translation>
    </message>
    <message>
        <source>%1  (1 and 2 step)
Right-click to preview it as another colour.</source>
        <translation>%1  (1 y 2 para cambiar)
Haz clic derecho para previsualizarlo como otro color.</translation>
    </message>
    <message>
        <source>%1  (1 and 2 step)</source>
        <translation>%1  (1 y 2 para cambiar)</translation>
    </message>
    <message>
        <source>Preview colour %1 as</source>
        <translation>Previsualizar el color %1 como</translation>
    </message>
    <message>
        <source>Transparent colour</source>
        <translation>Color transparente</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Fondo</translation>
    </message>
    <message>
        <source>No Backdrop</source>
        <translation>Sin fondo</translation>
    </message>
    <message>
        <source>Chequers</source>
        <translation>Cuadros</translation>
    </message>
    <message>
        <source>In the game: %1</source>
        <translation>En el juego: %1</translation>
    </message>
    <message>
        <source>As in the game, until it calls palt().</source>
        <translation>Como en el juego, hasta que llame a palt().</translation>
    </message>
</context>
<context>
    <name>sprite::UsesPanel</name>
    <message>
        <source>Uses</source>
        <translation>Usos</translation>
    </message>
    <message>
        <source>No use found in the map or the code</source>
        <translation>Sin usos en el mapa ni en el código</translation>
    </message>
    <message>
        <source>Map: 1 cell</source>
        <translation>Mapa: 1 celda</translation>
    </message>
    <message>
        <source>Map: %1 cells</source>
        <translation>Mapa: %1 celdas</translation>
    </message>
    <message>
        <source>Click to outline them on the map</source>
        <translation>Haz clic para resaltarlas en el mapa</translation>
    </message>
    <message>
        <source>Entity: %1</source>
        <translation>Entidad: %1</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Nivel: %1</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>Tabla: %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>
Traced through variables, so it is not certain to use this sprite.</source>
        <translation>
Rastreado a través de variables, así que no es seguro que use este sprite.</translation>
    </message>
    <message>
        <source>Maybe %1</source>
        <translation>Quizá %1</translation>
    </message>
    <message>
        <source>Same pixels as sprite %1</source>
        <translation>Mismos píxeles que el sprite %1</translation>
    </message>
    <message>
        <source>Click to open it</source>
        <translation>Haz clic para abrirlo</translation>
    </message>
    <message>
        <source>No use found, but some calls work out their sprite as the game runs</source>
        <translation>Sin usos encontrados, pero algunas llamadas calculan su sprite durante el juego</translation>
    </message>
    <message>
        <source>A red stroke marks a sprite with no use found, and = one that repeats an earlier one.
Drawing calls whose sprites could not all be traced: %1</source>
        <translation>Un trazo rojo marca un sprite sin usos encontrados, y = uno que repite otro anterior.
Llamadas de dibujo cuyos sprites no se pudieron rastrear del todo: %1</translation>
    </message>
    <message>
        <source>Sheet: %1 unused, %2 duplicated</source>
        <translation>Hoja: %1 sin usar, %2 duplicados</translation>
    </message>
    <message>
        <source>Calls that may draw any sprite: %1</source>
        <translation>Llamadas que pueden dibujar cualquier sprite: %1</translation>
    </message>
</context>
<context>
    <name>studio::ArtEditor</name>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Recursos</translation>
    </message>
    <message>
        <source>Art editors</source>
        <translation>Editores de arte</translation>
    </message>
    <message>
        <source>Alt+Left, Alt+Right</source>
        <translation>Alt+Izquierda, Alt+Derecha</translation>
    </message>
    <message>
        <source>Next Art Editor</source>
        <translation>Editor de arte siguiente</translation>
    </message>
    <message>
        <source>Previous Art Editor</source>
        <translation>Editor de arte anterior</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>&amp;Mover</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pincel</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>H&amp;oja</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Animación</translation>
    </message>
    <message>
        <source>&amp;Order of Levels</source>
        <translation>&amp;Orden de los niveles</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>&amp;Capas</translation>
    </message>
    <message>
        <source>&amp;Entities</source>
        <translation>&amp;Entidades</translation>
    </message>
    <message>
        <source>The game has no font at 0x5600.</source>
        <translation>El juego no tiene ninguna fuente en 0x5600.</translation>
    </message>
    <message>
        <source>Take Font</source>
        <translation>Tomar fuente</translation>
    </message>
    <message>
        <source>Took the game&apos;s font. Remove any other code that loads it, or that will win.</source>
        <translation>Se tomó la fuente del juego. Quita cualquier otro código que la cargue, o prevalecerá ese.</translation>
    </message>
    <message>
        <source>%1. See Art › Assets.</source>
        <translation>%1. Mira Arte › Recursos.</translation>
    </message>
    <message>
        <source>%1. See Art › World.</source>
        <translation>%1. Mira Arte › Mundo.</translation>
    </message>
</context>
<context>
    <name>studio::BuildStep</name>
    <message>
        <source>This project asks to run a command before each run and export:</source>
        <translation>Este proyecto pide ejecutar una orden antes de cada ejecución y exportación:</translation>
    </message>
    <message>
        <source>%1

It runs in %2, after your edits are saved, and can do anything that you can on this computer. Allow it only if you trust whoever wrote the project.</source>
        <translation>%1

Se ejecuta en %2, después de guardar tus cambios, y puede hacer todo lo que tú puedes en este equipo. Permítela solo si confías en quien escribió el proyecto.</translation>
    </message>
    <message>
        <source>Go On &amp;Without It</source>
        <translation>Seguir &amp;sin ella</translation>
    </message>
    <message>
        <source>&amp;Allow This Command</source>
        <translation>&amp;Permitir esta orden</translation>
    </message>
    <message>
        <source>Building: %1</source>
        <translation>Compilando: %1</translation>
    </message>
    <message>
        <source>Building… Stop ends it.</source>
        <translation>Compilando… Detener lo interrumpe.</translation>
    </message>
    <message>
        <source>Built in %1 s</source>
        <translation>Compilado en %1 s</translation>
    </message>
    <message>
        <source>The build failed with status %1, so nothing more was done.</source>
        <translation>La compilación falló con el estado %1, así que no se hizo nada más.</translation>
    </message>
    <message>
        <source>The build did not finish: %1</source>
        <translation>La compilación no terminó: %1</translation>
    </message>
    <message>
        <source>The build wrote %1 anew, without your edits. Undo brings them back, to be made in the file that it is built from.</source>
        <translation>La compilación ha vuelto a escribir %1, sin tus cambios. Deshacer los recupera, para hacerlos en el archivo del que se genera.</translation>
    </message>
</context>
<context>
    <name>studio::CartSwitch</name>
    <message>
        <source>The cart in front</source>
        <translation>El cartucho actual</translation>
    </message>
    <message>
        <source>The cart that the editors show. %1 goes to the next.</source>
        <translation>El cartucho que muestran los editores. %1 pasa al siguiente.</translation>
    </message>
</context>
<context>
    <name>studio::CheckController</name>
    <message>
        <source>Error at %1: %2</source>
        <translation>Error en %1: %2</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Pasa</translation>
    </message>
    <message>
        <source>A frame is too slow at %1</source>
        <translation>Un fotograma es demasiado lento en %1</translation>
    </message>
    <message>
        <source>It hangs before %1</source>
        <translation>Se cuelga antes de %1</translation>
    </message>
    <message>
        <source>Plays differently by %1</source>
        <translation>Se juega distinto antes de %1</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobación</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Play for a while, and keep that as a check. After each edit it says whether the game still gets through it.</source>
        <translation>Juega un rato y guárdalo como comprobación. Tras cada edición dice si el juego aún la supera.</translation>
    </message>
    <message>
        <source>Keep This Play as a Check…</source>
        <translation>Guardar esta partida como comprobación…</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Comprobaciones</translation>
    </message>
    <message>
        <source>The recordings that are kept as checks. Click to see them.</source>
        <translation>Las grabaciones guardadas como comprobaciones. Haz clic para verlas.</translation>
    </message>
    <message>
        <source>check</source>
        <translation>comprobación</translation>
    </message>
    <message>
        <source>The game was changed during this play, so its recording may lead somewhere else.</source>
        <translation>El juego cambió durante esta partida, así que su grabación puede llevar a otro sitio.</translation>
    </message>
    <message>
        <source>Save the cart first: its checks are kept beside it.</source>
        <translation>Guarda antes el cartucho: sus comprobaciones se guardan a su lado.</translation>
    </message>
    <message>
        <source>A check may last an hour at most.</source>
        <translation>Una comprobación puede durar una hora como mucho.</translation>
    </message>
    <message>
        <source>Saved the check %1</source>
        <translation>Comprobación %1 guardada</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Reproduciendo…</translation>
    </message>
    <message>
        <source>Double-click to play it in the game</source>
        <translation>Haz doble clic para reproducirla en el juego</translation>
    </message>
    <message>
        <source>Checks…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Checks pass</source>
        <translation>Comprobaciones bien</translation>
    </message>
    <message>
        <source>Checks failing: %1 of %2</source>
        <translation>Fallan %1 de %2 comprobaciones</translation>
    </message>
    <message>
        <source>Delete the check %1?</source>
        <translation>¿Eliminar la comprobación %1?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>&amp;Play It in the Game</source>
        <translation>&amp;Reproducirla en el juego</translation>
    </message>
    <message>
        <source>&amp;Accept the New Pictures</source>
        <translation>&amp;Aceptar las imágenes nuevas</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Eliminar…</translation>
    </message>
</context>
<context>
    <name>studio::CrashRecovery</name>
    <message>
        <source>Unsaved edits would not survive a crash. %1</source>
        <translation>Los cambios sin guardar no sobrevivirían a un cierre inesperado. %1</translation>
    </message>
    <message>
        <source>Unsaved edits could not be read. %1</source>
        <translation>No se pudieron leer los cambios sin guardar. %1</translation>
    </message>
    <message>
        <source>Cartwright ended with an untitled cart unsaved.</source>
        <translation>Cartwright se cerró sin guardar un cartucho sin título.</translation>
    </message>
    <message>
        <source>Cartwright ended with edits to %1 unsaved.</source>
        <translation>Cartwright se cerró con cambios sin guardar en %1.</translation>
    </message>
    <message>
        <source>They were kept as of %1.</source>
        <translation>Se conservaron tal como estaban el %1.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Recover Edits</source>
        <translation>Recuperar cambios</translation>
    </message>
</context>
<context>
    <name>studio::DebuggerFeature</name>
    <message>
        <source>Debugger</source>
        <translation>Depurador</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>Step &amp;Over</source>
        <translation>Paso por e&amp;ncima</translation>
    </message>
    <message>
        <source>Step &amp;In</source>
        <translation>Paso hacia a&amp;dentro</translation>
    </message>
    <message>
        <source>Step O&amp;ut</source>
        <translation>Paso hacia a&amp;fuera</translation>
    </message>
    <message>
        <source>&amp;Run to Cursor</source>
        <translation>&amp;Ejecutar hasta el cursor</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>Alternar &amp;punto de interrupción</translation>
    </message>
    <message>
        <source>Break Only I&amp;f…</source>
        <translation>Detener &amp;solo si…</translation>
    </message>
    <message>
        <source>&amp;Log Here…</source>
        <translation>&amp;Registrar aquí…</translation>
    </message>
    <message>
        <source>Remove &amp;All Breakpoints</source>
        <translation>&amp;Quitar todos los puntos de interrupción</translation>
    </message>
    <message>
        <source>Stop on &amp;Errors in Coroutines</source>
        <translation>De&amp;tener en errores de corrutinas</translation>
    </message>
    <message>
        <source>Stop on Overflow</source>
        <translation>Parar en desbordamientos</translation>
    </message>
    <message>
        <source>Numbers in &amp;Hex</source>
        <translation>Números en &amp;hexadecimal</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Show numbers in hex</source>
        <translation>Mostrar los números en hexadecimal</translation>
    </message>
    <message>
        <source>&amp;Type at the Prompt</source>
        <translation>Escribir en la &amp;línea de comandos</translation>
    </message>
    <message>
        <source>Only if %1</source>
        <translation>Solo si %1</translation>
    </message>
    <message>
        <source>Logs %1</source>
        <translation>Registra %1</translation>
    </message>
    <message>
        <source>Expressions to log at line %1 without stopping, such as &quot;hp&quot;,hero.hp:</source>
        <translation>Expresiones que registrar en la línea %1 sin detenerse, como &quot;hp&quot;,hero.hp:</translation>
    </message>
    <message>
        <source>Stop at line %1 only if this is true, such as hero.hp&lt;=0:</source>
        <translation>Detener en la línea %1 solo si se cumple esto, como hero.hp&lt;=0:</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>Punto de interrupción</translation>
    </message>
    <message>
        <source>Remove &amp;Breakpoint</source>
        <translation>Quitar &amp;punto de interrupción</translation>
    </message>
    <message>
        <source>Add &amp;Breakpoint</source>
        <translation>Añadir &amp;punto de interrupción</translation>
    </message>
    <message>
        <source>&amp;Disable</source>
        <translation>&amp;Desactivar</translation>
    </message>
    <message>
        <source>&amp;Enable</source>
        <translation>&amp;Activar</translation>
    </message>
    <message>
        <source>&amp;Run to Here</source>
        <translation>&amp;Ejecutar hasta aquí</translation>
    </message>
</context>
<context>
    <name>studio::DiskMerger</name>
    <message>
        <source>%1 is no longer on disk. It is all still here: save to put it back.</source>
        <translation>%1 ya no está en el disco. Todo sigue aquí: guarda para volver a crearlo.</translation>
    </message>
    <message>
        <source>%1 is on disk again.</source>
        <translation>%1 vuelve a estar en el disco.</translation>
    </message>
    <message>
        <source>The cart was not reloaded. %1</source>
        <translation>No se recargó el cartucho. %1</translation>
    </message>
    <message>
        <source>Another program changed parts of %1 that you changed too.</source>
        <translation>Otro programa cambió partes de %1 que tú también cambiaste.</translation>
    </message>
    <message>
        <source>%1 has changes on disk that are not merged yet. Saving asks about them again.</source>
        <translation>%1 tiene cambios en el disco aún sin fusionar. Al guardar se te volverá a preguntar por ellos.</translation>
    </message>
    <message>
        <source>Reload from Disk</source>
        <translation>Recargar desde el disco</translation>
    </message>
    <message>
        <source>Merge from Disk</source>
        <translation>Fusionar desde el disco</translation>
    </message>
    <message>
        <source>Reloaded %1. Undo goes back.</source>
        <translation>Se recargó %1. Deshacer lo revierte.</translation>
    </message>
    <message>
        <source>Merged the changes to %1 with yours. Undo goes back.</source>
        <translation>Se fusionaron los cambios de %1 con los tuyos. Deshacer lo revierte.</translation>
    </message>
    <message>
        <source>git could not merge these parts of %1.</source>
        <translation>git no pudo fusionar estas partes de %1.</translation>
    </message>
    <message>
        <source>Settle Conflicts</source>
        <translation>Resolver conflictos</translation>
    </message>
</context>
<context>
    <name>studio::Example</name>
    <message>
        <source>A whole game to take apart</source>
        <translation>Un juego entero para desarmar</translation>
    </message>
    <message>
        <source>Twelve levels, a table of foes, two carts</source>
        <translation>Doce niveles, enemigos y dos cartuchos</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Plataformas</translation>
    </message>
    <message>
        <source>Running, jumping and solid tiles</source>
        <translation>Correr, saltar y tiles sólidos</translation>
    </message>
    <message>
        <source>Top-Down</source>
        <translation>Vista cenital</translation>
    </message>
    <message>
        <source>Walls, rooms and things to pick up</source>
        <translation>Muros, salas y cosas que recoger</translation>
    </message>
    <message>
        <source>Shooter</source>
        <translation>Disparos</translation>
    </message>
    <message>
        <source>Shots, waves and sparks</source>
        <translation>Disparos, oleadas y chispas</translation>
    </message>
    <message>
        <source>Textured Floor</source>
        <translation>Suelo con textura</translation>
    </message>
    <message>
        <source>A map in perspective, with tline</source>
        <translation>Un mapa en perspectiva, con tline</translation>
    </message>
    <message>
        <source>Two Carts</source>
        <translation>Dos cartuchos</translation>
    </message>
    <message>
        <source>Going between carts, with load</source>
        <translation>Pasar de un cartucho a otro, con load</translation>
    </message>
</context>
<context>
    <name>studio::FileController</name>
    <message>
        <source>&amp;New Cart</source>
        <translation>&amp;Nuevo cartucho</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open a &amp;Folder…</source>
        <translation>Abrir una car&amp;peta…</translation>
    </message>
    <message>
        <source>Open a Game&apos;s Folder</source>
        <translation>Abrir la carpeta de un juego</translation>
    </message>
    <message>
        <source>Open from the Clip&amp;board</source>
        <translation>Abrir desde el porta&amp;papeles</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Sa&amp;ve All</source>
        <translation>Guardar &amp;todo</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>Re&amp;load from Disk</source>
        <translation>Recargar desde el &amp;disco</translation>
    </message>
    <message>
        <source>&amp;Close Cart</source>
        <translation>&amp;Cerrar cartucho</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;History…</source>
        <translation>&amp;Historial…</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Edits…</source>
        <translation>Rec&amp;uperar cambios sin guardar…</translation>
    </message>
    <message>
        <source>There is nothing to recover.</source>
        <translation>No hay nada que recuperar.</translation>
    </message>
    <message>
        <source>Edits that were discarded on purpose are in their cart&apos;s history.</source>
        <translation>Los cambios descartados a propósito están en el historial de su cartucho.</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Guardar los cambios de %1?</translation>
    </message>
    <message>
        <source>If you don&apos;t, they are left only in the cart&apos;s history.</source>
        <translation>Si no los guardas, solo quedarán en el historial del cartucho.</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t Save</source>
        <translation>&amp;No guardar</translation>
    </message>
    <message>
        <source>Open Cart</source>
        <translation>Abrir cartucho</translation>
    </message>
    <message>
        <source>PICO-8 carts and code (*.p8 *.png *.rom *.lua);;All files (*)</source>
        <translation>Cartuchos y código de PICO-8 (*.p8 *.png *.rom *.lua);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The clipboard could not be opened.</source>
        <translation>No se pudo abrir el portapapeles.</translation>
    </message>
    <message>
        <source>It holds no [cart] text. In PICO-8, save @clip puts a cart there.</source>
        <translation>No contiene ningún texto [cart]. En PICO-8, save @clip pone ahí un cartucho.</translation>
    </message>
    <message>
        <source>This is a new cart with the code of %1, which stays as it is.</source>
        <translation>Este es un cartucho nuevo con el código de %1, que queda como está.</translation>
    </message>
    <message>
        <source>%1 has git&apos;s conflict markers in it.</source>
        <translation>%1 contiene marcas de conflicto de git.</translation>
    </message>
    <message>
        <source>It can be opened once the conflicts are settled.</source>
        <translation>Se podrá abrir cuando se resuelvan los conflictos.</translation>
    </message>
    <message>
        <source>&amp;Settle Conflicts…</source>
        <translation>&amp;Resolver conflictos…</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>No se pudo abrir %1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Where Should the Game&apos;s Folder Go?</source>
        <translation>¿Dónde va la carpeta del juego?</translation>
    </message>
    <message>
        <source>Reloaded %1. Undo goes back.</source>
        <translation>Se recargó %1. Deshacer lo revierte.</translation>
    </message>
    <message>
        <source>The cart was not reloaded. %1</source>
        <translation>No se recargó el cartucho. %1</translation>
    </message>
</context>
<context>
    <name>studio::FileTools</name>
    <message>
        <source>%1 could not be opened.</source>
        <translation>No se pudo abrir %1.</translation>
    </message>
    <message>
        <source>Double-click to open it beside the other carts</source>
        <translation>Haz doble clic para abrirlo junto a los otros cartuchos</translation>
    </message>
    <message>
        <source>Double-click to open its levels</source>
        <translation>Haz doble clic para abrir sus niveles</translation>
    </message>
    <message>
        <source>Use a plain name within the project, such as cave.p8 or src/player.lua.</source>
        <translation>Usa un nombre sencillo dentro del proyecto, como cave.p8 o src/player.lua.</translation>
    </message>
    <message>
        <source>There is a file of that name already.</source>
        <translation>Ya hay un archivo con ese nombre.</translation>
    </message>
    <message>
        <source>It is made in the project&apos;s folder, for the others to load().</source>
        <translation>Se crea en la carpeta del proyecto, para que los demás lo carguen con load().</translation>
    </message>
    <message>
        <source>A new cart&apos;s name ends in .p8.</source>
        <translation>El nombre de un cartucho nuevo termina en .p8.</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>Crear %1</translation>
    </message>
    <message>
        <source>Name of the cart</source>
        <translation>Nombre del cartucho</translation>
    </message>
    <message>
        <source>The cart was not made.</source>
        <translation>No se creó el cartucho.</translation>
    </message>
    <message>
        <source>The cart gets an #include line. The file is written when you save.</source>
        <translation>El cartucho recibe una línea #include. El archivo se escribe al guardar.</translation>
    </message>
    <message>
        <source>Make %1, and include it in %2</source>
        <translation>Crear %1 e incluirlo en %2</translation>
    </message>
    <message>
        <source>Name of the file</source>
        <translation>Nombre del archivo</translation>
    </message>
    <message>
        <source>%1 may work out this cart&apos;s name from “%2”. You will have to change that yourself.</source>
        <translation>Puede que %1 calcule el nombre de este cartucho a partir de «%2». Tendrás que cambiarlo tú.</translation>
    </message>
    <message>
        <source>#include lines and load() follow it. With a folder in the name, it moves there.</source>
        <translation>Las líneas #include y load() lo siguen. Con una carpeta en el nombre, se mueve allí.</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>Renombrar como %1</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Nombre nuevo</translation>
    </message>
    <message>
        <source>%1 was not renamed.</source>
        <translation>No se renombró %1.</translation>
    </message>
    <message>
        <source>Renamed %1. Undo takes it back.</source>
        <translation>Se renombró %1. Deshacer lo revierte.</translation>
    </message>
    <message>
        <source>Undo brings it back, and it is kept in %1.</source>
        <translation>Deshacer lo recupera, y se conserva en %1.</translation>
    </message>
    <message>
        <source>It is an asset of %1.</source>
        <translation>Es un recurso de %1.</translation>
    </message>
    <message>
        <source>It is named in %1.</source>
        <translation>Se nombra en %1.</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>¿Eliminar %1?</translation>
    </message>
    <message>
        <source>It is included by %1.</source>
        <translation>Lo incluye: %1.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>%1 was not deleted.</source>
        <translation>No se eliminó %1.</translation>
    </message>
</context>
<context>
    <name>studio::GameViews</name>
    <message>
        <source>&amp;Large View</source>
        <translation>Vista &amp;grande</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pantalla &amp;completa</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
</context>
<context>
    <name>studio::GameWrites</name>
    <message>
        <source>The game wants to write %1.</source>
        <translation>El juego quiere escribir %1.</translation>
    </message>
    <message>
        <source>Do you trust the carts in %1?

If so, printh() and cstore() change the carts and text files there, as in PICO-8, and Undo brings back what they replace. If not, what they write is kept aside, where only the running game sees it. Project Settings has this choice too.</source>
        <translation>¿Confías en los cartuchos de %1?

Si es así, printh() y cstore() cambian los cartuchos y archivos de texto de ahí, como en PICO-8, y Deshacer recupera lo que reemplazan. Si no, lo que escriben se guarda aparte, donde solo lo ve el juego en ejecución. Los ajustes del proyecto también tienen esta opción.</translation>
    </message>
    <message>
        <source>&amp;Keep It Aside</source>
        <translation>Guardarlo &amp;aparte</translation>
    </message>
    <message>
        <source>&amp;Trust This Folder</source>
        <translation>&amp;Confiar en esta carpeta</translation>
    </message>
    <message>
        <source>Click to put what the game wrote into %1.</source>
        <translation>Haz clic para poner en %1 lo que escribió el juego.</translation>
    </message>
    <message>
        <source>Write by the Game</source>
        <translation>Escritura del juego</translation>
    </message>
    <message>
        <source>The game wrote %1</source>
        <translation>El juego escribió %1</translation>
    </message>
    <message>
        <source>%1 is unchanged. What the game wrote is kept aside, in %2</source>
        <translation>%1 no ha cambiado. Lo que escribió el juego se guarda aparte, en %2</translation>
    </message>
    <message>
        <source>%1: the game runs with data that cstore() wrote aside, which the editors and PICO-8 do not see. Click to take it in.</source>
        <translation>%1: el juego usa datos que cstore() escribió aparte, y que ni los editores ni PICO-8 ven. Haz clic para incorporarlos.</translation>
    </message>
    <message>
        <source>There is no stored data.</source>
        <translation>No hay datos guardados aparte.</translation>
    </message>
    <message>
        <source>The carts hold all that the game runs with.</source>
        <translation>Los cartuchos contienen todo lo que usa el juego.</translation>
    </message>
    <message>
        <source>Take what cstore() wrote into %1?</source>
        <translation>¿Pasar a %1 lo que escribió cstore()?</translation>
    </message>
    <message>
        <source>It is written to their files, where the editors, git and PICO-8 see it. Undo takes it out again.</source>
        <translation>Se escribe en sus archivos, donde lo ven los editores, git y PICO-8. Deshacer vuelve a quitarlo.</translation>
    </message>
    <message>
        <source>&amp;Discard It</source>
        <translation>&amp;Descartarlos</translation>
    </message>
    <message>
        <source>&amp;Take It In</source>
        <translation>&amp;Incorporarlo</translation>
    </message>
    <message>
        <source>The stored data was moved to %1</source>
        <translation>Los datos guardados se movieron a %1</translation>
    </message>
</context>
<context>
    <name>studio::KeepInCart</name>
    <message>
        <source>This would replace %1 bytes of the cart.</source>
        <translation>Esto reemplazaría %1 bytes del cartucho.</translation>
    </message>
    <message>
        <source>If the game unpacks its data as it starts, it will no longer run.</source>
        <translation>Si el juego descomprime sus datos al empezar, dejará de funcionar.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>The game has loaded %1.</source>
        <translation>El juego ha cargado %1.</translation>
    </message>
    <message>
        <source>Its memory holds that cart&apos;s art and sound, so nothing was copied into %1.</source>
        <translation>Su memoria contiene los gráficos y el sonido de ese cartucho, así que no se copió nada a %1.</translation>
    </message>
    <message>
        <source>Copied from the game into the cart. Undo takes it back.</source>
        <translation>Se copió del juego al cartucho. Deshacer lo revierte.</translation>
    </message>
    <message>
        <source>The game has not changed that part of the cart.</source>
        <translation>El juego no ha cambiado esa parte del cartucho.</translation>
    </message>
    <message>
        <source>&amp;Keep in Cart</source>
        <translation>Conservar en el cartuc&amp;ho</translation>
    </message>
    <message>
        <source>Keep the Game&apos;s Sprites</source>
        <translation>Conservar los sprites del juego</translation>
    </message>
    <message>
        <source>Keep the Game&apos;s Map</source>
        <translation>Conservar el mapa del juego</translation>
    </message>
    <message>
        <source>Keep the Game&apos;s Sound</source>
        <translation>Conservar el sonido del juego</translation>
    </message>
</context>
<context>
    <name>studio::KeyMap</name>
    <message>
        <source>%1 · on</source>
        <translation>%1 · activado</translation>
    </message>
    <message>
        <source>Type the name of a command</source>
        <translation>Escribe el nombre de un comando</translation>
    </message>
    <message>
        <source>No command has that name.</source>
        <translation>Ningún comando tiene ese nombre.</translation>
    </message>
    <message>
        <source>Next Workspace</source>
        <translation>Espacio de trabajo siguiente</translation>
    </message>
    <message>
        <source>Previous Workspace</source>
        <translation>Espacio de trabajo anterior</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>&amp;Paleta de comandos…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>&amp;Atajos de teclado…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espacio de trabajo</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Arte</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>Debugger</source>
        <translation>Depurador</translation>
    </message>
    <message>
        <source>Profiler</source>
        <translation>Perfilador</translation>
    </message>
    <message>
        <source>Token meter</source>
        <translation>Medidor de tokens</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>Recursos</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Mundo</translation>
    </message>
</context>
<context>
    <name>studio::KeysDialog</name>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>No command has that name or key.</source>
        <translation>Ningún comando tiene ese nombre o esa tecla.</translation>
    </message>
    <message>
        <source>&amp;Assign</source>
        <translation>&amp;Asignar</translation>
    </message>
    <message>
        <source>Use this key in place of the command&apos;s others</source>
        <translation>Usar esta tecla en lugar de las otras del comando</translation>
    </message>
    <message>
        <source>A&amp;dd</source>
        <translation>Aña&amp;dir</translation>
    </message>
    <message>
        <source>Use this key as well as the command&apos;s others</source>
        <translation>Usar esta tecla además de las otras del comando</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Leave the command without a key</source>
        <translation>Dejar el comando sin tecla</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;Restaurar</translation>
    </message>
    <message>
        <source>Give the command the keys of the preset</source>
        <translation>Dar al comando las teclas del preajuste</translation>
    </message>
    <message>
        <source>Reset A&amp;ll</source>
        <translation>Restaurar &amp;todo</translation>
    </message>
    <message>
        <source>Give every command the keys of the preset</source>
        <translation>Dar a todos los comandos las teclas del preajuste</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>The changes are already in effect  (Esc)</source>
        <translation>Los cambios ya están aplicados  (Esc)</translation>
    </message>
    <message>
        <source>Search by command or key</source>
        <translation>Buscar por comando o tecla</translation>
    </message>
    <message>
        <source>Preset:</source>
        <translation>Preajuste:</translation>
    </message>
    <message>
        <source>&amp;Standard</source>
        <translation>&amp;Estándar</translation>
    </message>
    <message>
        <source>The keys of desktop editors</source>
        <translation>Las teclas de los editores de escritorio</translation>
    </message>
    <message>
        <source>&amp;PICO-8</source>
        <translation>&amp;PICO-8</translation>
    </message>
    <message>
        <source>The keys of PICO-8&apos;s editors. Shift and a letter type a glyph.</source>
        <translation>Las teclas de los editores de PICO-8. Shift y una letra escriben un glifo.</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Nueva tecla</translation>
    </message>
    <message>
        <source>%1 · changed</source>
        <translation>%1 · modificado</translation>
    </message>
    <message>
        <source>This takes the key from %1.</source>
        <translation>Esto le quita la tecla a %1.</translation>
    </message>
    <message>
        <source>This key is free.</source>
        <translation>Esta tecla está libre.</translation>
    </message>
    <message>
        <source>Click a command, then press its new key.</source>
        <translation>Haz clic en un comando y pulsa su nueva tecla.</translation>
    </message>
</context>
<context>
    <name>studio::LineValuesFeature</name>
    <message>
        <source>Show &amp;Values Beside the Code</source>
        <translation>Mostrar &amp;valores junto al código</translation>
    </message>
</context>
<context>
    <name>studio::LiveController</name>
    <message>
        <source>Restart and Repla&amp;y to Here</source>
        <translation>Reiniciar &amp;y repetir hasta aquí</translation>
    </message>
    <message>
        <source>Replay from the Edited &amp;Function&apos;s Last Call</source>
        <translation>Repetir desde la última llamada a la &amp;función editada</translation>
    </message>
    <message>
        <source>Replay by &amp;Itself When an Edit Needs It</source>
        <translation>Repetir &amp;automáticamente si un cambio lo necesita</translation>
    </message>
    <message>
        <source>Li&amp;ve Reload</source>
        <translation>Recarga en &amp;vivo</translation>
    </message>
    <message>
        <source>Reload as I &amp;Type</source>
        <translation>Recargar al &amp;escribir</translation>
    </message>
    <message>
        <source>Reload When I &amp;Save</source>
        <translation>Recargar al &amp;guardar</translation>
    </message>
    <message>
        <source>&amp;Never Reload</source>
        <translation>No recargar &amp;nunca</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>En vivo</translation>
    </message>
    <message>
        <source>Live on save</source>
        <translation>Al guardar</translation>
    </message>
    <message>
        <source>Not live</source>
        <translation>Sin recarga</translation>
    </message>
    <message>
        <source>When edits reach the running game</source>
        <translation>Cuándo llegan los cambios al juego en ejecución</translation>
    </message>
    <message>
        <source>%1 %2 restarts the game and replays it to here.</source>
        <translation>%1 %2 reinicia el juego y lo repite hasta aquí.</translation>
    </message>
</context>
<context>
    <name>studio::LiveStatus</name>
    <message>
        <source>the main loop</source>
        <translation>el bucle principal</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
    <message>
        <source>sprites</source>
        <translation>sprites</translation>
    </message>
    <message>
        <source>map</source>
        <translation>mapa</translation>
    </message>
    <message>
        <source>flags</source>
        <translation>flags</translation>
    </message>
    <message>
        <source>sounds</source>
        <translation>sonidos</translation>
    </message>
    <message>
        <source>music</source>
        <translation>música</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>memoria</translation>
    </message>
    <message>
        <source>the pause menu</source>
        <translation>el menú de pausa</translation>
    </message>
    <message>
        <source>pictures</source>
        <translation>imágenes</translation>
    </message>
    <message>
        <source>the level</source>
        <translation>el nivel</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>Se recargó: %1</translation>
    </message>
    <message>
        <source>%1 last ran %2 s ago, before the edit.</source>
        <translation>%1 corrió hace %2 s, antes del cambio.</translation>
    </message>
    <message>
        <source>Play has removed or replaced %1, so that does not change.</source>
        <translation>La partida ha quitado o sustituido %1, así que eso no cambia.</translation>
    </message>
    <message>
        <source>Not reloaded. %1</source>
        <translation>No se recargó. %1</translation>
    </message>
    <message>
        <source>%1 gets the edit when it is next loaded.</source>
        <translation>%1 recibirá el cambio cuando vuelva a cargarse.</translation>
    </message>
    <message>
        <source>Replaying with the edit in the background…</source>
        <translation>Repitiendo con el cambio en segundo plano…</translation>
    </message>
    <message>
        <source>A replay does not get this far, so the game goes on as it was.</source>
        <translation>La repetición no llega hasta aquí, así que el juego sigue como estaba.</translation>
    </message>
    <message>
        <source>Replayed with the edit</source>
        <translation>Repetido con el cambio</translation>
    </message>
    <message>
        <source>The cart has ended, so its picture is from before the edit.</source>
        <translation>El cartucho ha terminado, así que su imagen es anterior al cambio.</translation>
    </message>
    <message>
        <source>No cart includes that file, so the game is as it was.</source>
        <translation>Ningún cartucho incluye ese archivo, así que el juego sigue igual.</translation>
    </message>
    <message>
        <source>The game is up to date</source>
        <translation>El juego está al día</translation>
    </message>
</context>
<context>
    <name>studio::LogPoints</name>
    <message>
        <source>That moment is no longer in the timeline.</source>
        <translation>Ese momento ya no está en la línea de tiempo.</translation>
    </message>
    <message>
        <source>Logging the past: %1%</source>
        <translation>Registrando el pasado: %1%</translation>
    </message>
    <message>
        <source>Line %1 would have logged nothing so far.</source>
        <translation>La línea %1 no habría registrado nada hasta ahora.</translation>
    </message>
    <message>
        <source>Line %1 would have logged %2 rows so far. These are the last; a click goes to its moment:</source>
        <translation>La línea %1 habría registrado %2 filas hasta ahora. Estas son las últimas; un clic va a su momento:</translation>
    </message>
    <message>
        <source>Line %1 would have logged this so far. A click on a row goes to its moment:</source>
        <translation>La línea %1 habría registrado esto hasta ahora. Un clic en una fila va a su momento:</translation>
    </message>
    <message>
        <source>In the past, %1</source>
        <translation>En el pasado, %1</translation>
    </message>
</context>
<context>
    <name>studio::MainWindow</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Clear the Console</source>
        <translation>Limpiar la consola</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Consola</translation>
    </message>
    <message>
        <source>Game: %1</source>
        <translation>Juego: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Restaurar disposición</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Tema claro</translation>
    </message>
    <message>
        <source>Open an &amp;Example</source>
        <translation>Abrir un &amp;ejemplo</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Arte</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
</context>
<context>
    <name>studio::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>Arc&amp;hivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Código</translation>
    </message>
    <message>
        <source>&amp;Sprites</source>
        <translation>&amp;Sprites</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Mapa</translation>
    </message>
    <message>
        <source>&amp;World</source>
        <translation>M&amp;undo</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>S&amp;onido</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>&amp;Depurar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>Pro&amp;yecto</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportar</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Acerca de</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Cartwright %1&lt;/h3&gt;&lt;p&gt;A studio for making PICO-8 games.&lt;/p&gt;&lt;p&gt;Cartwright is independent of Lexaloffle Games, who make PICO-8 and do not endorse it. PICO-8&apos;s font and palette are used under CC0.&lt;/p&gt;&lt;p&gt;Built with Qt, KSyntaxHighlighting, Lua and SDL.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Cartwright %1&lt;/h3&gt;&lt;p&gt;Un estudio para crear juegos de PICO-8.&lt;/p&gt;&lt;p&gt;Cartwright es independiente de Lexaloffle Games, que desarrolla PICO-8 y no respalda este programa. La fuente y la paleta de PICO-8 se usan bajo CC0.&lt;/p&gt;&lt;p&gt;Hecho con Qt, KSyntaxHighlighting, Lua y SDL.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;About Cartwright</source>
        <translation>&amp;Acerca de Cartwright</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>The language changes when Cartwright is next started.</source>
        <translation>El idioma cambiará la próxima vez que inicies Cartwright.</translation>
    </message>
    <message>
        <source>Spanish and Japanese are model-translated, and no native speaker has reviewed them. The manual is in English.</source>
        <translation>El español y el japonés los tradujo un modelo de IA, y ningún hablante nativo los ha revisado. El manual está en inglés.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>C&amp;ortar</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
</context>
<context>
    <name>studio::PanelTitle</name>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
    <message>
        <source>Float or dock this panel</source>
        <translation>Desacoplar o acoplar este panel</translation>
    </message>
    <message>
        <source>Close this panel. The View menu brings it back.</source>
        <translation>Cerrar este panel. El menú Ver lo recupera.</translation>
    </message>
</context>
<context>
    <name>studio::PastQuestions</name>
    <message>
        <source>Back to the &amp;Previous Breakpoint</source>
        <translation>Volver al punto de interrupción anterior</translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Step Back Into</source>
        <translation>Paso atrás hacia dentro</translation>
    </message>
    <message>
        <source>Step Back Out</source>
        <translation>Paso atrás hacia fuera</translation>
    </message>
    <message>
        <source>Put the cursor on a variable first, or select one in the Debugger panel.</source>
        <translation>Pon antes el cursor en una variable, o selecciona una en el panel Depurador.</translation>
    </message>
    <message>
        <source>Where &amp;Did This Come From?</source>
        <translation>¿De dónde vino esto?</translation>
    </message>
    <message>
        <source>List All Its Write&amp;s</source>
        <translation>Listar todas sus escrituras</translation>
    </message>
    <message>
        <source>Break Whe&amp;n It Changes</source>
        <translation>Parar cuando cambie</translation>
    </message>
    <message>
        <source>That is no variable, field or byte at this moment.</source>
        <translation>Eso no es una variable, un campo ni un byte en este momento.</translation>
    </message>
    <message>
        <source>The game will stop when %1 changes.</source>
        <translation>El juego se detendrá cuando cambie %1.</translation>
    </message>
    <message>
        <source>The game will no longer stop when %1 changes.</source>
        <translation>El juego ya no se detendrá cuando cambie %1.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Se canceló la búsqueda.</translation>
    </message>
    <message>
        <source>Searching the past: %1%. %2 cancels.</source>
        <translation>Buscando en el pasado: %1%. %2 cancela.</translation>
    </message>
    <message>
        <source>No breakpoint would have stopped the game before this.</source>
        <translation>Ningún punto de interrupción habría detenido el juego antes.</translation>
    </message>
    <message>
        <source>Where did that %1 come from?</source>
        <translation>¿De dónde vino ese %1?</translation>
    </message>
    <message>
        <source>%1 is %2. Where did that come from?</source>
        <translation>%1 es %2. ¿De dónde vino?</translation>
    </message>
    <message>
        <source>That error is no longer in the timeline.</source>
        <translation>Ese error ya no está en la línea de tiempo.</translation>
    </message>
</context>
<context>
    <name>studio::PlaceFinder</name>
    <message>
        <source>That line is no longer in the code.</source>
        <translation>Esa línea ya no está en el código.</translation>
    </message>
    <message>
        <source>That line is in %1, which this cart has loaded.</source>
        <translation>Esa línea está en %1, que este cartucho ha cargado.</translation>
    </message>
</context>
<context>
    <name>studio::PlaytestFeature</name>
    <message>
        <source>Playtest</source>
        <translation>Prueba de juego</translation>
    </message>
    <message>
        <source>Playtest from Here</source>
        <translation>Prueba de juego desde aquí</translation>
    </message>
    <message>
        <source>From Here</source>
        <translation>Desde aquí</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>The game was changed during this play, so its recording may lead somewhere else.</source>
        <translation>El juego cambió durante esta partida, así que su grabación puede llevar a otro sitio.</translation>
    </message>
    <message>
        <source>The playtest has ended. Findings: %1</source>
        <translation>La prueba de juego ha terminado. Hallazgos: %1</translation>
    </message>
</context>
<context>
    <name>studio::ProfilerFeature</name>
    <message>
        <source>Profiler</source>
        <translation>Perfilador</translation>
    </message>
    <message>
        <source>Go to the &amp;Worst Frame</source>
        <translation>Ir al peor fotogra&amp;ma</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Peor</translation>
    </message>
    <message>
        <source>&amp;Pin for Before and After</source>
        <translation>Fi&amp;jar para antes y después</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fijar</translation>
    </message>
    <message>
        <source>%1 of the CPU: %2 cycles per frame, %3 of all that the cart uses</source>
        <translation>%1 de la CPU: %2 ciclos por fotograma, %3 de todo lo que usa el cartucho</translation>
    </message>
</context>
<context>
    <name>studio::ProjectFeature</name>
    <message>
        <source>New &amp;Cart in the Project…</source>
        <translation>Nuevo &amp;cartucho en el proyecto…</translation>
    </message>
    <message>
        <source>New &amp;Included File…</source>
        <translation>Nuevo archivo &amp;incluido…</translation>
    </message>
    <message>
        <source>&amp;Next Cart</source>
        <translation>Cartucho &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Cart</source>
        <translation>Cartucho &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Start the Game with This Cart</source>
        <translation>&amp;Empezar el juego con este cartucho</translation>
    </message>
    <message>
        <source>&amp;Take Stored Data into the Carts…</source>
        <translation>&amp;Pasar los datos guardados a los cartuchos…</translation>
    </message>
    <message>
        <source>Project S&amp;ettings…</source>
        <translation>A&amp;justes del proyecto…</translation>
    </message>
    <message>
        <source>&amp;Rename File…</source>
        <translation>&amp;Renombrar archivo…</translation>
    </message>
    <message>
        <source>&amp;Delete File…</source>
        <translation>E&amp;liminar archivo…</translation>
    </message>
    <message>
        <source>Show in Its &amp;Folder</source>
        <translation>&amp;Mostrar en su carpeta</translation>
    </message>
    <message>
        <source>Add an asset</source>
        <translation>Añadir un recurso</translation>
    </message>
    <message>
        <source>Add a picture, a table, a sound bank or a world</source>
        <translation>Añadir una imagen, una tabla, un banco de sonido o un mundo</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Aún sin guardar</translation>
    </message>
    <message>
        <source>Open as &amp;Levels…</source>
        <translation>Abrir como &amp;niveles…</translation>
    </message>
    <message>
        <source>Use as a Sound &amp;Bank…</source>
        <translation>Usar como &amp;banco de sonido…</translation>
    </message>
    <message>
        <source>Use as an &amp;Asset…</source>
        <translation>&amp;Usar como recurso…</translation>
    </message>
    <message>
        <source>&amp;Link to the Sheet…</source>
        <translation>&amp;Vincular a la hoja…</translation>
    </message>
    <message>
        <source>Cut into &amp;Tiles…</source>
        <translation>Cor&amp;tar en tiles…</translation>
    </message>
    <message>
        <source>The game now starts with %1. That is kept in %2.</source>
        <translation>El juego empieza ahora con %1. Eso se guarda en %2.</translation>
    </message>
    <message>
        <source>The settings were not changed.</source>
        <translation>No se cambiaron los ajustes.</translation>
    </message>
</context>
<context>
    <name>studio::RecordingController</name>
    <message>
        <source>Save St&amp;ates</source>
        <translation>Estados &amp;guardados</translation>
    </message>
    <message>
        <source>&amp;Save State…</source>
        <translation>&amp;Guardar estado…</translation>
    </message>
    <message>
        <source>Save Recording…</source>
        <translation>Guardar grabación…</translation>
    </message>
    <message>
        <source>Play a Recording…</source>
        <translation>Reproducir una grabación…</translation>
    </message>
    <message>
        <source>Play a Recording</source>
        <translation>Reproducir una grabación</translation>
    </message>
    <message>
        <source>Recordings (*.input);;All files (*)</source>
        <translation>Grabaciones (*.input);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>States that you save are listed here</source>
        <translation>Los estados que guardes aparecen aquí</translation>
    </message>
    <message>
        <source>Save State</source>
        <translation>Guardar estado</translation>
    </message>
    <message>
        <source>A name for this moment:</source>
        <translation>Un nombre para este momento:</translation>
    </message>
    <message>
        <source>There is a state called “%1” already.</source>
        <translation>Ya hay un estado llamado «%1».</translation>
    </message>
    <message>
        <source>Replace it?</source>
        <translation>¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>Save Recording</source>
        <translation>Guardar grabación</translation>
    </message>
    <message>
        <source>Recordings (*.input)</source>
        <translation>Grabaciones (*.input)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>The cart was edited during this play, so the recording may turn out differently. %1 shows how.</source>
        <translation>El cartucho se editó durante esta partida, así que la grabación puede resultar distinta. %1 muestra cómo.</translation>
    </message>
</context>
<context>
    <name>studio::RewindController</name>
    <message>
        <source>Slo&amp;w Motion</source>
        <translation>Cámara &amp;lenta</translation>
    </message>
    <message>
        <source>T&amp;imeline</source>
        <translation>Línea de t&amp;iempo</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Step a Frame &amp;Back</source>
        <translation>Retroceder un &amp;fotograma</translation>
    </message>
    <message>
        <source>Step a Frame &amp;Forward</source>
        <translation>&amp;Avanzar un fotograma</translation>
    </message>
    <message>
        <source>Back to the Old Future</source>
        <translation>Volver al futuro anterior</translation>
    </message>
    <message>
        <source>Wide Timeline</source>
        <translation>Línea de tiempo ancha</translation>
    </message>
    <message>
        <source>Start the Loop Here</source>
        <translation>Empezar el bucle aquí</translation>
    </message>
    <message>
        <source>End the Loop Here</source>
        <translation>Terminar el bucle aquí</translation>
    </message>
    <message>
        <source>L&amp;oop the Marked Stretch</source>
        <translation>Repetir en &amp;bucle el tramo marcado</translation>
    </message>
    <message>
        <source>Show the Loop&apos;s &amp;Ghosts</source>
        <translation>&amp;Mostrar los fantasmas del bucle</translation>
    </message>
    <message>
        <source>Full Speed</source>
        <translation>Velocidad normal</translation>
    </message>
    <message>
        <source>1/%1 Speed</source>
        <translation>Velocidad 1/%1</translation>
    </message>
    <message>
        <source>The game takes another way from %1 on. %2 goes back to the old future.</source>
        <translation>El juego toma otro camino desde %1. %2 vuelve al futuro anterior.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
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
        <translation>&amp;Ejecutar</translation>
    </message>
    <message>
        <source>Run This Cart &amp;Alone</source>
        <translation>Ejecutar so&amp;lo este cartucho</translation>
    </message>
    <message>
        <source>&amp;Editors Follow the Running Cart</source>
        <translation>Los e&amp;ditores siguen al cartucho en ejecución</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>Res&amp;tart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Detener</translation>
    </message>
    <message>
        <source>The build was stopped.</source>
        <translation>Se detuvo la compilación.</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>Capture &amp;Label</source>
        <translation>Capturar e&amp;tiqueta</translation>
    </message>
    <message>
        <source>Game &amp;Controls…</source>
        <translation>&amp;Controles del juego…</translation>
    </message>
    <message>
        <source>If a script makes the missing files, click to set it as the build step.</source>
        <translation>Si un script genera los archivos que faltan, haz clic para ponerlo como paso de compilación.</translation>
    </message>
    <message>
        <source>That is now the label of %1. Art › Label shows it.</source>
        <translation>Esa es ahora la etiqueta de %1. Arte › Etiqueta la muestra.</translation>
    </message>
    <message>
        <source>The game was stopped by a fault in Cartwright&apos;s console: %1. Your edits are safe, and you can run it again.</source>
        <translation>El juego se detuvo por un fallo en la consola de Cartwright: %1. Tus cambios están a salvo y puedes volver a ejecutarlo.</translation>
    </message>
    <message>
        <source>Run the game from %1</source>
        <translation>Ejecutar el juego desde %1</translation>
    </message>
    <message>
        <source>Capture Label</source>
        <translation>Capturar etiqueta</translation>
    </message>
</context>
<context>
    <name>studio::Saver</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>Everything is saved</source>
        <translation>Todo está guardado</translation>
    </message>
    <message>
        <source>The carts were not saved.</source>
        <translation>No se guardaron los cartuchos.</translation>
    </message>
    <message>
        <source>The folder %1 is no longer there.</source>
        <translation>La carpeta %1 ya no existe.</translation>
    </message>
    <message>
        <source>If it was renamed or moved, save the cart in its new place.</source>
        <translation>Si se ha renombrado o movido, guarda el cartucho en su nueva ubicación.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Make It Again</source>
        <translation>&amp;Volver a crearla</translation>
    </message>
    <message>
        <source>Text cart (*.p8)</source>
        <translation>Cartucho de texto (*.p8)</translation>
    </message>
    <message>
        <source>Picture cart (*.p8.png)</source>
        <translation>Cartucho de imagen (*.p8.png)</translation>
    </message>
    <message>
        <source>Binary cart (*.p8.rom)</source>
        <translation>Cartucho binario (*.p8.rom)</translation>
    </message>
    <message>
        <source>Save Cart As</source>
        <translation>Guardar cartucho como</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>sin-titulo</translation>
    </message>
    <message>
        <source>Save as .&amp;p8…</source>
        <translation>Guardar como .&amp;p8…</translation>
    </message>
    <message>
        <source>%1 cannot keep #include lines: it gets the included code in their place.</source>
        <translation>%1 no puede conservar las líneas #include: en su lugar recibe el código incluido.</translation>
    </message>
    <message>
        <source>%1 cannot keep the names, animations, brushes and links that you made here.</source>
        <translation>%1 no puede guardar los nombres, animaciones, pinceles y vínculos que has hecho aquí.</translation>
    </message>
    <message>
        <source>%1 cannot keep the cart&apos;s label.</source>
        <translation>%1 no puede conservar la etiqueta del cartucho.</translation>
    </message>
    <message>
        <source>It can be written as a copy, but only a .p8 keeps all your work.</source>
        <translation>Se puede guardar como copia, pero solo un .p8 conserva todo tu trabajo.</translation>
    </message>
    <message>
        <source>&amp;Write a Copy…</source>
        <translation>Guardar una c&amp;opia…</translation>
    </message>
    <message>
        <source>&amp;Write a Copy</source>
        <translation>Guardar una c&amp;opia</translation>
    </message>
    <message>
        <source>%1-copy</source>
        <translation>%1-copia</translation>
    </message>
    <message>
        <source>Rename the Generated Include</source>
        <translation>Renombrar el archivo generado</translation>
    </message>
    <message>
        <source>%1 was not saved.</source>
        <translation>No se guardó %1.</translation>
    </message>
    <message>
        <source>Wrote a copy to %1</source>
        <translation>Se guardó una copia en %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Saved %1, and copied %2 as last saved</source>
        <translation>Se guardó %1, y se copió %2 tal como se guardó por última vez</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 ya existe.</translation>
    </message>
    <message>
        <source>Replace it?</source>
        <translation>¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>The cart includes files from outside its folder.</source>
        <translation>El cartucho incluye archivos de fuera de su carpeta.</translation>
    </message>
    <message>
        <source>To run in the new place, it needs copies of them there too: %1</source>
        <translation>Para ejecutarse en la nueva ubicación, necesita copias de ellos allí también: %1</translation>
    </message>
    <message>
        <source>&amp;Copy Them</source>
        <translation>C&amp;opiarlos</translation>
    </message>
    <message>
        <source>The cart includes %1, which has other text in that folder.</source>
        <translation>El cartucho incluye %1, que tiene otro texto en esa carpeta.</translation>
    </message>
    <message>
        <source>Saving there leaves that text only in the cart&apos;s history. In another folder, both are kept.</source>
        <translation>Si guardas ahí, ese texto solo quedará en el historial del cartucho. En otra carpeta se conservan ambos.</translation>
    </message>
    <message>
        <source>Choose &amp;Another Folder…</source>
        <translation>Elegir &amp;otra carpeta…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescribir</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Otro programa ha modificado %1.</translation>
    </message>
    <message>
        <source>Saving over it leaves those changes only in the cart&apos;s history.</source>
        <translation>Si lo sobrescribes, esos cambios solo quedarán en el historial del cartucho.</translation>
    </message>
</context>
<context>
    <name>studio::ScenePointing</name>
    <message>
        <source>No global or top-level local leads to the table that drew this.</source>
        <translation>Ninguna global ni local de nivel superior lleva a la tabla que dibujó esto.</translation>
    </message>
</context>
<context>
    <name>studio::SmallExports</name>
    <message>
        <source>The cart was not copied.</source>
        <translation>No se copió el cartucho.</translation>
    </message>
    <message>
        <source>Copied the cart. In PICO-8, load @clip opens it.</source>
        <translation>Cartucho copiado. En PICO-8, load @clip lo abre.</translation>
    </message>
    <message>
        <source>Export a Tiny ROM</source>
        <translation>Exportar una ROM diminuta</translation>
    </message>
    <message>
        <source>Cart ROMs (*.rom)</source>
        <translation>ROM de cartucho (*.rom)</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>No se exportó nada.</translation>
    </message>
    <message>
        <source>Exported the code alone, in %1 bytes.</source>
        <translation>Se exportó solo el código, en %1 bytes.</translation>
    </message>
    <message>
        <source>Cart to the &amp;Clipboard</source>
        <translation>Cartucho al &amp;portapapeles</translation>
    </message>
    <message>
        <source>Code as a &amp;Tiny ROM…</source>
        <translation>Código como ROM &amp;diminuta…</translation>
    </message>
</context>
<context>
    <name>studio::Sound</name>
    <message>
        <source>No MIDI keyboard was found. Plug one in and look again.</source>
        <translation>No se encontró ningún teclado MIDI. Conecta uno y vuelve a buscar.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>No se puede abrir %1. %2</translation>
    </message>
    <message>
        <source>Music from MIDI…</source>
        <translation>Música desde MIDI…</translation>
    </message>
    <message>
        <source>Sound as WAV…</source>
        <translation>Sonido como WAV…</translation>
    </message>
    <message>
        <source>Music as MIDI…</source>
        <translation>Música como MIDI…</translation>
    </message>
    <message>
        <source>All SFX</source>
        <translation>Todos los SFX</translation>
    </message>
    <message>
        <source>Oscilloscope</source>
        <translation>Osciloscopio</translation>
    </message>
    <message>
        <source>MIDI Keyboard</source>
        <translation>Teclado MIDI</translation>
    </message>
</context>
<context>
    <name>studio::SoundActions</name>
    <message>
        <source>Play or Stop</source>
        <translation>Reproducir o detener</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Play from These Eight Rows</source>
        <translation>Reproducir desde estas ocho filas</translation>
    </message>
    <message>
        <source>Release the SFX&apos;s Loop</source>
        <translation>Soltar el bucle del SFX</translation>
    </message>
    <message>
        <source>Loop the Selection</source>
        <translation>Repetir la selección en bucle</translation>
    </message>
    <message>
        <source>Follow the Playhead</source>
        <translation>Seguir el cursor de reproducción</translation>
    </message>
    <message>
        <source>Record Notes While Playing</source>
        <translation>Grabar notas al reproducir</translation>
    </message>
    <message>
        <source>Previous SFX or Pattern</source>
        <translation>SFX o patrón anterior</translation>
    </message>
    <message>
        <source>Next SFX or Pattern</source>
        <translation>SFX o patrón siguiente</translation>
    </message>
    <message>
        <source>Switch Between SFX and Music</source>
        <translation>Alternar entre SFX y música</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Piano Keys an Octave Lower</source>
        <translation>Teclas de piano una octava abajo</translation>
    </message>
    <message>
        <source>Piano Keys an Octave Higher</source>
        <translation>Teclas de piano una octava arriba</translation>
    </message>
    <message>
        <source>Snap New Notes to the Scale</source>
        <translation>Ajustar las notas nuevas a la escala</translation>
    </message>
    <message>
        <source>Switch to the Other View</source>
        <translation>Cambiar a la otra vista</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Insert Rows or Patterns</source>
        <translation>Insertar filas o patrones</translation>
    </message>
    <message>
        <source>Remove Rows or Patterns</source>
        <translation>Quitar filas o patrones</translation>
    </message>
    <message>
        <source>Transpose Up</source>
        <translation>Transponer hacia arriba</translation>
    </message>
    <message>
        <source>Transpose Down</source>
        <translation>Transponer hacia abajo</translation>
    </message>
    <message>
        <source>Transpose an Octave Up</source>
        <translation>Transponer una octava arriba</translation>
    </message>
    <message>
        <source>Transpose an Octave Down</source>
        <translation>Transponer una octava abajo</translation>
    </message>
    <message>
        <source>Interpolate</source>
        <translation>Interpolar</translation>
    </message>
    <message>
        <source>Snap Notes to the Scale</source>
        <translation>Ajustar las notas a la escala</translation>
    </message>
    <message>
        <source>Duplicate SFX or Patterns</source>
        <translation>Duplicar SFX o patrones</translation>
    </message>
    <message>
        <source>Move SFX or Patterns Earlier</source>
        <translation>Mover SFX o patrones hacia el inicio</translation>
    </message>
    <message>
        <source>Move SFX or Patterns Later</source>
        <translation>Mover SFX o patrones hacia el final</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>SFX</source>
        <translation>SFX</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Canales</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
</context>
<context>
    <name>studio::SoundFiles</name>
    <message>
        <source>Export WAV</source>
        <translation>Exportar WAV</translation>
    </message>
    <message>
        <source>Files with these names are there already: %1. Replace them?</source>
        <translation>Ya existen archivos con estos nombres: %1. ¿Reemplazarlos?</translation>
    </message>
    <message>
        <source>Import MIDI</source>
        <translation>Importar MIDI</translation>
    </message>
    <message>
        <source>MIDI files (*.mid *.midi *.rmi *.MID *.RMI);;All files (*)</source>
        <translation>Archivos MIDI (*.mid *.midi *.rmi *.MID *.RMI);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>MIDI files (*.mid)</source>
        <translation>Archivos MIDI (*.mid)</translation>
    </message>
    <message>
        <source>WAV files (*.wav)</source>
        <translation>Archivos WAV (*.wav)</translation>
    </message>
    <message>
        <source>SFX exported: %1</source>
        <translation>SFX exportados: %1</translation>
    </message>
    <message>
        <source>Channels exported: %1</source>
        <translation>Canales exportados: %1</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se exportó %1</translation>
    </message>
</context>
<context>
    <name>studio::SoundPane</name>
    <message>
        <source>SFX or music</source>
        <translation>SFX o música</translation>
    </message>
    <message>
        <source>SFX</source>
        <translation>SFX</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Música</translation>
    </message>
    <message>
        <source>MIDI keyboard</source>
        <translation>Teclado MIDI</translation>
    </message>
    <message>
        <source>Choose a MIDI keyboard</source>
        <translation>Elegir un teclado MIDI</translation>
    </message>
    <message>
        <source>Import and export</source>
        <translation>Importar y exportar</translation>
    </message>
    <message>
        <source>Import MIDI; export WAV or MIDI</source>
        <translation>Importar MIDI; exportar WAV o MIDI</translation>
    </message>
    <message>
        <source>Octave</source>
        <translation>Octava</translation>
    </message>
    <message>
        <source>Of the lower row of piano keys  ([ and ])</source>
        <translation>De la fila inferior de teclas de piano  ([ y ])</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>How many rows the cursor goes on after each note</source>
        <translation>Cuántas filas avanza el cursor tras cada nota</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Choose the scale that notes snap to</source>
        <translation>Elegir la escala a la que se ajustan las notas</translation>
    </message>
</context>
<context>
    <name>studio::ToolBar</name>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
</context>
<context>
    <name>studio::VersionKeeper</name>
    <message>
        <source>What cstore() wrote for %1 has not followed it. %2</source>
        <translation>Lo que cstore() escribió para %1 no lo ha seguido. %2</translation>
    </message>
    <message>
        <source>This version is not in the cart&apos;s history. %1</source>
        <translation>Esta versión no está en el historial del cartucho. %1</translation>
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
        <translation>Un estudio para crear juegos de PICO-8</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Open a Big Game…</source>
        <translation>Abrir un juego grande…</translation>
    </message>
    <message>
        <source>Start from a small game</source>
        <translation>Empieza con un juego pequeño</translation>
    </message>
    <message>
        <source>Play the Example</source>
        <translation>Probar el ejemplo</translation>
    </message>
    <message>
        <source>Opens the example and runs it</source>
        <translation>Abre el ejemplo y lo ejecuta</translation>
    </message>
    <message>
        <source>Carts that you open are listed here. You can also drop a .p8 or .p8.png on this window.</source>
        <translation>Los cartuchos que abras aparecen aquí. También puedes soltar un .p8 o .p8.png en esta ventana.</translation>
    </message>
</context>
<context>
    <name>table::CsvSource</name>
    <message>
        <source>The file has changed meanwhile.</source>
        <translation>El archivo ha cambiado mientras tanto.</translation>
    </message>
</context>
<context>
    <name>table::GridModel</name>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>%1. Right-click to change the column.</source>
        <translation>%1. Clic derecho para cambiar la columna.</translation>
    </message>
    <message>
        <source>Edit Cell</source>
        <translation>Editar celda</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Celda</translation>
    </message>
    <message>
        <source>Shift+Enter: a new line</source>
        <translation>Mayús+Intro: una línea nueva</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
</context>
<context>
    <name>table::GridView</name>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>El portapapeles</translation>
    </message>
    <message>
        <source>That is wider than the columns from here on. Add some first.</source>
        <translation>Eso es más ancho que las columnas que quedan. Añade algunas antes.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>table::SplitDialog</name>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>line</source>
        <translation>línea</translation>
    </message>
    <message>
        <source>space</source>
        <translation>espacio</translation>
    </message>
    <message>
        <source>String as a Table</source>
        <translation>Cadena como tabla</translation>
    </message>
    <message>
        <source>What is between cells</source>
        <translation>Lo que separa las celdas</translation>
    </message>
    <message>
        <source>What is between rows</source>
        <translation>Lo que separa las filas</translation>
    </message>
    <message>
        <source>Values to a row</source>
        <translation>Valores por fila</translation>
    </message>
    <message>
        <source> a row</source>
        <translation> por fila</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Copy to a &amp;Table Asset…</source>
        <translation>Copiar a una &amp;tabla de recursos…</translation>
    </message>
    <message>
        <source>Make a CSV file of these cells, for a spreadsheet. The string stays until you replace it</source>
        <translation>Hacer un CSV con estas celdas, para una hoja de cálculo. La cadena se queda hasta que la reemplaces</translation>
    </message>
    <message>
        <source>Each edit changes the string in the code.</source>
        <translation>Cada edición cambia la cadena del código.</translation>
    </message>
</context>
<context>
    <name>table::SplitSource</name>
    <message>
        <source>That text holds what divides or ends this string. A table asset can hold any text.</source>
        <translation>Ese texto contiene lo que divide o termina esta cadena. Una tabla de recursos admite cualquier texto.</translation>
    </message>
    <message>
        <source>This code cannot be changed here.</source>
        <translation>Este código no se puede cambiar aquí.</translation>
    </message>
</context>
<context>
    <name>table::TableEditor</name>
    <message>
        <source>The column&apos;s type</source>
        <translation>El tipo de la columna</translation>
    </message>
    <message>
        <source>Insert a Row Below</source>
        <translation>Insertar una fila debajo</translation>
    </message>
    <message>
        <source>Insert Row</source>
        <translation>Insertar fila</translation>
    </message>
    <message>
        <source>Duplicate the Rows</source>
        <translation>Duplicar las filas</translation>
    </message>
    <message>
        <source>Duplicate Rows</source>
        <translation>Duplicar filas</translation>
    </message>
    <message>
        <source>Move the Rows Up</source>
        <translation>Subir las filas</translation>
    </message>
    <message>
        <source>Move the Rows Down</source>
        <translation>Bajar las filas</translation>
    </message>
    <message>
        <source>Move Rows</source>
        <translation>Mover filas</translation>
    </message>
    <message>
        <source>Delete the Rows</source>
        <translation>Eliminar las filas</translation>
    </message>
    <message>
        <source>Delete Rows</source>
        <translation>Eliminar filas</translation>
    </message>
    <message>
        <source>Insert a Column to the Right…</source>
        <translation>Insertar una columna a la derecha…</translation>
    </message>
    <message>
        <source>New Column</source>
        <translation>Nueva columna</translation>
    </message>
    <message>
        <source>Insert Column</source>
        <translation>Insertar columna</translation>
    </message>
    <message>
        <source>Rename the Column…</source>
        <translation>Renombrar la columna…</translation>
    </message>
    <message>
        <source>Rename the Column</source>
        <translation>Renombrar la columna</translation>
    </message>
    <message>
        <source>Rename Column</source>
        <translation>Renombrar columna</translation>
    </message>
    <message>
        <source>Delete the Column</source>
        <translation>Eliminar la columna</translation>
    </message>
    <message>
        <source>A table keeps at least one column.</source>
        <translation>Una tabla conserva al menos una columna.</translation>
    </message>
    <message>
        <source>Delete Column</source>
        <translation>Eliminar columna</translation>
    </message>
    <message>
        <source>Change Column</source>
        <translation>Cambiar columna</translation>
    </message>
    <message>
        <source>The Column Holds</source>
        <translation>La columna contiene</translation>
    </message>
</context>
<context>
    <name>world::EntityInspector</name>
    <message>
        <source>Choose Its Fields…</source>
        <translation>Elegir sus campos…</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Nivel: %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Entities of several kinds: %1</source>
        <translation>Entidades de varios tipos: %1</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Borde izquierdo</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Borde superior</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>Ancho en píxeles</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>Alto en píxeles</translation>
    </message>
    <message>
        <source>Choose a kind below the level, and click to place it. Its fields then appear here.

Levels can have fields too, such as their music.</source>
        <translation>Elige un tipo debajo del nivel y haz clic para colocarlo. Sus campos aparecerán aquí.

Los niveles también pueden tener campos, como su música.</translation>
    </message>
    <message>
        <source>This kind has no fields of its own yet.</source>
        <translation>Este tipo aún no tiene campos propios.</translation>
    </message>
    <message>
        <source>Set %1 in the level</source>
        <translation>Fijar %1 en el nivel</translation>
    </message>
    <message>
        <source>Give %1 its default again</source>
        <translation>Devolver a %1 su valor por defecto</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Fijar %1</translation>
    </message>
    <message>
        <source>Move Entities</source>
        <translation>Mover entidades</translation>
    </message>
</context>
<context>
    <name>world::EntityTool</name>
    <message>
        <source>Remove Entities</source>
        <translation>Quitar entidades</translation>
    </message>
    <message>
        <source>Move Entities</source>
        <translation>Mover entidades</translation>
    </message>
    <message>
        <source>The clipboard holds no entities. Select some and copy them first.</source>
        <translation>El portapapeles no tiene entidades. Selecciona algunas y cópialas antes.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Drag to move · Ctrl: copy · Alt: by pixels</source>
        <translation>Arrastra para mover · Ctrl: copiar · Alt: por píxeles</translation>
    </message>
    <message>
        <source>Click to place · Alt: by pixels · Esc: stop</source>
        <translation>Clic para colocar · Alt: por píxeles · Esc: parar</translation>
    </message>
    <message>
        <source>Click each point · Esc: done</source>
        <translation>Clic en cada punto · Esc: terminar</translation>
    </message>
    <message>
        <source>Click the point</source>
        <translation>Haz clic en el punto</translation>
    </message>
    <message>
        <source>Click the other entity</source>
        <translation>Haz clic en la otra entidad</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Fijar %1</translation>
    </message>
    <message>
        <source>Resize Entity</source>
        <translation>Redimensionar entidad</translation>
    </message>
    <message>
        <source>Copy Entities</source>
        <translation>Copiar entidades</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>Colocar %1</translation>
    </message>
</context>
<context>
    <name>world::FieldEditor</name>
    <message>
        <source>\n starts a new line</source>
        <translation>\n empieza una línea nueva</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 en %2, %3</translation>
    </message>
    <message>
        <source>points: %1</source>
        <translation>puntos: %1</translation>
    </message>
</context>
<context>
    <name>world::ImportDialog</name>
    <message>
        <source>Import Levels</source>
        <translation>Importar niveles</translation>
    </message>
    <message>
        <source>The levels, with this cart&apos;s sprites</source>
        <translation>Los niveles, con los sprites de este cartucho</translation>
    </message>
    <message>
        <source>What is left out</source>
        <translation>Lo que queda fuera</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>Nothing is left out.</source>
        <translation>No queda nada fuera.</translation>
    </message>
    <message>
        <source>Left out of the game:</source>
        <translation>Queda fuera del juego:</translation>
    </message>
</context>
<context>
    <name>world::KindDialog</name>
    <message>
        <source>Name in the code</source>
        <translation>Nombre en el código</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>Ancho en píxeles</translation>
    </message>
    <message>
        <source>Height in pixels</source>
        <translation>Alto en píxeles</translation>
    </message>
    <message>
        <source>The &amp;player starts as this</source>
        <translation>El &amp;jugador empieza como esto</translation>
    </message>
    <message>
        <source>The player starts as this</source>
        <translation>El jugador empieza como esto</translation>
    </message>
    <message>
        <source>Play from Here moves it, and the path of a play follows it</source>
        <translation>Jugar desde aquí lo mueve, y el recorrido de la partida lo sigue</translation>
    </message>
    <message>
        <source>Fields of Levels</source>
        <translation>Campos de los niveles</translation>
    </message>
    <message>
        <source>Kind of Entity</source>
        <translation>Tipo de entidad</translation>
    </message>
    <message>
        <source>New Kind of Entity</source>
        <translation>Nuevo tipo de entidad</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>With sprite 0 it is a box, as for a trigger.</source>
        <translation>Con el sprite 0 es solo una caja.</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Tamaño</translation>
    </message>
    <message>
        <source>&amp;Add a Field</source>
        <translation>&amp;Añadir un campo</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>Añadir un campo</translation>
    </message>
    <message>
        <source>Fields: the name in the code, the type and the default</source>
        <translation>Campos: nombre en el código, tipo y valor por defecto</translation>
    </message>
    <message>
        <source>Name of the field</source>
        <translation>Nombre del campo</translation>
    </message>
    <message>
        <source>Type of the field</source>
        <translation>Tipo del campo</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Sí o no</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Opción</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Ruta</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Entidad</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Choices, with commas between them</source>
        <translation>Opciones, separadas por comas</translation>
    </message>
    <message>
        <source>Remove the field</source>
        <translation>Quitar el campo</translation>
    </message>
    <message>
        <source>left, right</source>
        <translation>izquierda, derecha</translation>
    </message>
    <message>
        <source>Default of the field</source>
        <translation>Valor por defecto del campo</translation>
    </message>
    <message>
        <source>A name has small letters, digits and _, with no digit first, and is no keyword.</source>
        <translation>Un nombre lleva minúsculas, cifras y _, no empieza por una cifra y no es una palabra clave.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is taken.</source>
        <translation>&apos;%1&apos; ya está en uso.</translation>
    </message>
    <message>
        <source>A kind has up to %1 fields.</source>
        <translation>Un tipo tiene hasta %1 campos.</translation>
    </message>
    <message>
        <source>Each has a field &apos;%1&apos; already.</source>
        <translation>Todos tienen ya un campo &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Type the choices of &apos;%1&apos;, with commas between them.</source>
        <translation>Escribe las opciones de &apos;%1&apos;, separadas por comas.</translation>
    </message>
</context>
<context>
    <name>world::KindStrip</name>
    <message>
        <source>Kinds of entity</source>
        <translation>Tipos de entidad</translation>
    </message>
    <message>
        <source>Enemies, keys and doors are kinds of entity. Add one with +.</source>
        <translation>Enemigos, llaves y puertas son tipos de entidad. Añade uno con +.</translation>
    </message>
    <message>
        <source>New Kind of Entity…</source>
        <translation>Nuevo tipo de entidad…</translation>
    </message>
    <message>
        <source>Choose a kind of entity first.</source>
        <translation>Elige antes un tipo de entidad.</translation>
    </message>
    <message>
        <source>Edit the Kind…</source>
        <translation>Editar el tipo…</translation>
    </message>
    <message>
        <source>Delete the Kind</source>
        <translation>Eliminar el tipo</translation>
    </message>
    <message>
        <source>Click it, and then the level. A double click edits it</source>
        <translation>Haz clic en él y luego en el nivel. Un doble clic lo edita</translation>
    </message>
    <message>
        <source>Add Kind</source>
        <translation>Añadir tipo</translation>
    </message>
    <message>
        <source>Edit Kind</source>
        <translation>Editar tipo</translation>
    </message>
    <message>
        <source>Values that no longer fit, and were cleared: %1. Undo brings them back.</source>
        <translation>Valores que ya no encajan y se borraron: %1. Deshacer los recupera.</translation>
    </message>
    <message>
        <source>The levels have the new name. Change it in your code too.</source>
        <translation>Los niveles ya tienen el nombre nuevo. Cámbialo también en tu código.</translation>
    </message>
    <message>
        <source>Delete Kind</source>
        <translation>Eliminar tipo</translation>
    </message>
    <message>
        <source>Deleted %1, and its entities in all levels: %2. Undo brings them back.</source>
        <translation>Se eliminó %1, con sus entidades de todos los niveles: %2. Deshacer las recupera.</translation>
    </message>
</context>
<context>
    <name>world::LayerList</name>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Choose a layer of tiles first.</source>
        <translation>Elige antes una capa de tiles.</translation>
    </message>
    <message>
        <source>Dim the Other Layers</source>
        <translation>Atenuar las otras capas</translation>
    </message>
    <message>
        <source>Entities or Tiles</source>
        <translation>Entidades o tiles</translation>
    </message>
    <message>
        <source>Choose the Layer in Front</source>
        <translation>Elegir la capa de delante</translation>
    </message>
    <message>
        <source>Choose the Layer Behind</source>
        <translation>Elegir la capa de detrás</translation>
    </message>
    <message>
        <source>New Layer…</source>
        <translation>Nueva capa…</translation>
    </message>
    <message>
        <source>Rename the Layer…</source>
        <translation>Renombrar la capa…</translation>
    </message>
    <message>
        <source>Delete the Layer from All Levels</source>
        <translation>Eliminar la capa de todos los niveles</translation>
    </message>
    <message>
        <source>Move the Layer Forward</source>
        <translation>Mover la capa hacia delante</translation>
    </message>
    <message>
        <source>Move the Layer Back</source>
        <translation>Mover la capa hacia atrás</translation>
    </message>
    <message>
        <source>Make It the Layer of map() and mget()</source>
        <translation>Hacerla la capa de map() y mget()</translation>
    </message>
    <message>
        <source>Leave It out of the Game</source>
        <translation>Dejarla fuera del juego</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Entidades</translation>
    </message>
    <message>
        <source>Entities  (%1)</source>
        <translation>Entidades  (%1)</translation>
    </message>
    <message>
        <source>Right-click for more</source>
        <translation>Clic derecho para más opciones</translation>
    </message>
    <message>
        <source>not in the game</source>
        <translation>fuera del juego</translation>
    </message>
    <message>
        <source>Once a level is entered, map() and mget() have this layer</source>
        <translation>Al entrar en un nivel, map() y mget() tienen esta capa</translation>
    </message>
    <message>
        <source>Show or hide it in this level. The game has it either way</source>
        <translation>Mostrarla u ocultarla en este nivel. El juego la tiene igualmente</translation>
    </message>
    <message>
        <source>Lock or unlock it in this level</source>
        <translation>Bloquearla o desbloquearla en este nivel</translation>
    </message>
    <message>
        <source>Take It into the Game</source>
        <translation>Incluirla en el juego</translation>
    </message>
    <message>
        <source>Hide Layer</source>
        <translation>Ocultar capa</translation>
    </message>
    <message>
        <source>Show Layer</source>
        <translation>Mostrar capa</translation>
    </message>
    <message>
        <source>Unlock Layer</source>
        <translation>Desbloquear capa</translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation>Bloquear capa</translation>
    </message>
    <message>
        <source>A name has small letters, digits and _, with no digit first, and is no keyword.</source>
        <translation>Un nombre lleva minúsculas, cifras y _, no empieza por una cifra y no es una palabra clave.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is taken.</source>
        <translation>&apos;%1&apos; ya está en uso.</translation>
    </message>
    <message>
        <source>All levels of the world share their layers.</source>
        <translation>Todos los niveles del mundo comparten sus capas.</translation>
    </message>
    <message>
        <source>A world has up to %1 layers.</source>
        <translation>Un mundo tiene hasta %1 capas.</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>Nueva capa</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>Añadir capa</translation>
    </message>
    <message>
        <source>Rename the Layer</source>
        <translation>Renombrar la capa</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>Renombrar capa</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>Eliminar capa</translation>
    </message>
    <message>
        <source>Deleted %1 from all levels. Undo brings it back.</source>
        <translation>Se eliminó %1 de todos los niveles. Deshacer la recupera.</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>Mover capa</translation>
    </message>
    <message>
        <source>Change What a Layer Is For</source>
        <translation>Cambiar el uso de una capa</translation>
    </message>
</context>
<context>
    <name>world::LevelCommands</name>
    <message>
        <source>It is also the name of a file. Use small letters, digits, - and _.</source>
        <translation>También es el nombre de un archivo. Usa minúsculas, cifras, - y _.</translation>
    </message>
    <message>
        <source>There is a level of that name already.</source>
        <translation>Ya hay un nivel con ese nombre.</translation>
    </message>
    <message>
        <source>There is a file called %1 already.</source>
        <translation>Ya hay un archivo llamado %1.</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Nuevo nivel</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>Añadir nivel</translation>
    </message>
    <message>
        <source>Duplicate Level</source>
        <translation>Duplicar nivel</translation>
    </message>
    <message>
        <source>Name and Size of the Level</source>
        <translation>Nombre y tamaño del nivel</translation>
    </message>
    <message>
        <source>Resize Level</source>
        <translation>Redimensionar nivel</translation>
    </message>
    <message>
        <source>Rename Level</source>
        <translation>Renombrar nivel</translation>
    </message>
    <message>
        <source>The level was not renamed.</source>
        <translation>No se renombró el nivel.</translation>
    </message>
    <message>
        <source>The code still has &quot;%1&quot;. Change that too.</source>
        <translation>El código aún tiene &quot;%1&quot;. Cámbialo también.</translation>
    </message>
    <message>
        <source>Tiles that were cut off: %1. Entities that now lie outside: %2. Undo goes back.</source>
        <translation>Tiles recortados: %1. Entidades que quedan fuera: %2. Deshacer lo revierte.</translation>
    </message>
    <message>
        <source>Remove Level</source>
        <translation>Quitar nivel</translation>
    </message>
    <message>
        <source>The world no longer has it. Its file, %1, stays.</source>
        <translation>El mundo ya no lo tiene. Su archivo, %1, se queda.</translation>
    </message>
    <message>
        <source>Renumber Level</source>
        <translation>Renumerar nivel</translation>
    </message>
</context>
<context>
    <name>world::LevelCosts</name>
    <message>
        <source>Levels, and what each costs</source>
        <translation>Los niveles y lo que cuesta cada uno</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Celdas</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Its packed tiles, and the characters of its entities and fields</source>
        <translation>Sus tiles empaquetados y los caracteres de sus entidades y campos</translation>
    </message>
    <message>
        <source>What entering it takes in PICO-8</source>
        <translation>Lo que tarda entrar en él en PICO-8</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1  ·  %2 bytes  ·  %3</source>
        <translation>%1  ·  %2 bytes  ·  %3</translation>
    </message>
    <message>
        <source>%1. The cart keeps what was last generated.</source>
        <translation>%1. El cartucho conserva lo último que se generó.</translation>
    </message>
    <message>
        <source>Too large: %1.</source>
        <translation>Demasiado grande: %1.</translation>
    </message>
    <message>
        <source>Tiles: %1. Entities and fields: %2, before compression</source>
        <translation>Tiles: %1. Entidades y campos: %2, antes de comprimir</translation>
    </message>
</context>
<context>
    <name>world::LevelDialog</name>
    <message>
        <source>Name of the level</source>
        <translation>Nombre del nivel</translation>
    </message>
    <message>
        <source>Width in cells</source>
        <translation>Ancho en celdas</translation>
    </message>
    <message>
        <source>Height in cells</source>
        <translation>Alto en celdas</translation>
    </message>
    <message>
        <source>The corner that stays where it is</source>
        <translation>La esquina que se queda donde está</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nombre</translation>
    </message>
    <message>
        <source>&amp;Cells</source>
        <translation>&amp;Celdas</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Fijar</translation>
    </message>
    <message>
        <source>Too large: %1.</source>
        <translation>Demasiado grande: %1.</translation>
    </message>
    <message>
        <source>%L1 × %L2 screens. It takes %3% of PICO-8&apos;s upper memory.</source>
        <translation>%L1 × %L2 pantallas. Ocupa el %3% de la memoria alta de PICO-8.</translation>
    </message>
</context>
<context>
    <name>world::LevelPage</name>
    <message>
        <source>Click where the game should start</source>
        <translation>Haz clic donde debe empezar el juego</translation>
    </message>
    <message>
        <source>The game does not enter a level yet. Click Use in the Code first.</source>
        <translation>El juego aún no entra en ningún nivel. Haz clic antes en Usar en el código.</translation>
    </message>
    <message>
        <source>No kind of entity is the player&apos;s, so the game only starts in this level.</source>
        <translation>Ningún tipo de entidad es el del jugador, así que el juego solo empieza en este nivel.</translation>
    </message>
    <message>
        <source>World View</source>
        <translation>Vista del mundo</translation>
    </message>
    <message>
        <source>Paths of the Last Play and Playtest</source>
        <translation>Recorridos de la última partida y prueba de juego</translation>
    </message>
    <message>
        <source>Play from Here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Nivel siguiente</translation>
    </message>
    <message>
        <source>Previous Level</source>
        <translation>Nivel anterior</translation>
    </message>
    <message>
        <source>New Level…</source>
        <translation>Nuevo nivel…</translation>
    </message>
    <message>
        <source>Name and Size of the Level…</source>
        <translation>Nombre y tamaño del nivel…</translation>
    </message>
    <message>
        <source>Duplicate the Level</source>
        <translation>Duplicar el nivel</translation>
    </message>
    <message>
        <source>Take the Level out of the World</source>
        <translation>Quitar el nivel del mundo</translation>
    </message>
    <message>
        <source>Import Levels from Tiled or LDtk…</source>
        <translation>Importar niveles de Tiled o LDtk…</translation>
    </message>
    <message>
        <source>Give the Level a Lower Number</source>
        <translation>Dar al nivel un número menor</translation>
    </message>
    <message>
        <source>Give the Level a Higher Number</source>
        <translation>Dar al nivel un número mayor</translation>
    </message>
    <message>
        <source>Use the World in the Code</source>
        <translation>Usar el mundo en el código</translation>
    </message>
    <message>
        <source>Fields of the Level</source>
        <translation>Campos del nivel</translation>
    </message>
    <message>
        <source>The open level</source>
        <translation>El nivel abierto</translation>
    </message>
    <message>
        <source>What the level costs</source>
        <translation>Lo que cuesta el nivel</translation>
    </message>
    <message>
        <source>Its cells, its bytes in the cart, and the time that entering it takes</source>
        <translation>Sus celdas, sus bytes en el cartucho y lo que tarda entrar en él</translation>
    </message>
    <message>
        <source>Use it in the code</source>
        <translation>Usarlo en el código</translation>
    </message>
    <message>
        <source>Use in the Code</source>
        <translation>Usar en el código</translation>
    </message>
    <message>
        <source>The game does not enter a level yet. This inserts the lines that enter one and draw it</source>
        <translation>El juego aún no entra en ningún nivel. Esto inserta las líneas que entran en uno y lo dibujan</translation>
    </message>
</context>
<context>
    <name>world::LevelStore</name>
    <message>
        <source>No level is open.</source>
        <translation>No hay ningún nivel abierto.</translation>
    </message>
    <message>
        <source>This layer is locked. Click its padlock to edit it.</source>
        <translation>Esta capa está bloqueada. Haz clic en su candado para editarla.</translation>
    </message>
    <message>
        <source>This layer is hidden. Click its eye to edit it.</source>
        <translation>Esta capa está oculta. Haz clic en su ojo para editarla.</translation>
    </message>
</context>
<context>
    <name>world::WorldMaker</name>
    <message>
        <source>As levels of a new &amp;world</source>
        <translation>Como niveles de un m&amp;undo nuevo</translation>
    </message>
    <message>
        <source>As levels of the &amp;world</source>
        <translation>Como niveles del m&amp;undo</translation>
    </message>
    <message>
        <source>A world is files beside the cart, so save that as a .p8 first.</source>
        <translation>Un mundo son archivos junto al cartucho, así que guárdalo antes como .p8.</translation>
    </message>
    <message>
        <source>Levels: %1. Layers: %2. Entities: %3.</source>
        <translation>Niveles: %1. Capas: %2. Entidades: %3.</translation>
    </message>
    <message>
        <source>There is no level to import.</source>
        <translation>No hay ningún nivel que importar.</translation>
    </message>
    <message>
        <source>Into the cart&apos;s own &amp;map, from its top left</source>
        <translation>En el &amp;mapa del cartucho, desde arriba a la izquierda</translation>
    </message>
    <message>
        <source>The map is %1x%2 cells; a cart holds from 1x1 to 128x64.</source>
        <translation>El mapa mide %1x%2 celdas; un cartucho admite de 1x1 a 128x64.</translation>
    </message>
    <message>
        <source>The map has no visible tile layer.</source>
        <translation>El mapa no tiene ninguna capa de tiles visible.</translation>
    </message>
    <message>
        <source>The hidden layer %1</source>
        <translation>La capa oculta %1</translation>
    </message>
    <message>
        <source>Tiles that lie under those of another layer: %1</source>
        <translation>Tiles que quedan debajo de los de otra capa: %1</translation>
    </message>
    <message>
        <source>Its objects: %1</source>
        <translation>Sus objetos: %1</translation>
    </message>
    <message>
        <source>Its properties: %1</source>
        <translation>Sus propiedades: %1</translation>
    </message>
    <message>
        <source>%1 × %2 cells. Cells of the map that it replaces: %3.</source>
        <translation>%1 × %2 celdas. Celdas del mapa que reemplaza: %3.</translation>
    </message>
    <message>
        <source>Import from Tiled or LDtk</source>
        <translation>Importar de Tiled o LDtk</translation>
    </message>
    <message>
        <source>Maps and worlds (*.tmx *.TMX *.world *.ldtk)</source>
        <translation>Mapas y mundos (*.tmx *.TMX *.world *.ldtk)</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
    <message>
        <source>Import Levels</source>
        <translation>Importar niveles</translation>
    </message>
    <message>
        <source>New &amp;World…</source>
        <translation>Nuevo m&amp;undo…</translation>
    </message>
    <message>
        <source>New World</source>
        <translation>Nuevo mundo</translation>
    </message>
    <message>
        <source>Levels with layers and entities. They are Tiled&apos;s files in a folder beside the cart, and a function that enters one.</source>
        <translation>Niveles con capas y entidades. Son archivos de Tiled en una carpeta junto al cartucho, y una función que entra en uno.</translation>
    </message>
    <message>
        <source>The map becomes the first level of a world, and stays in the cart too. To get several levels, first select each and name it as a room (F2).</source>
        <translation>El mapa pasa a ser el primer nivel de un mundo, y sigue también en el cartucho. Para tener varios niveles, selecciona antes cada uno y nómbralo como sala (F2).</translation>
    </message>
    <message>
        <source>Each of the map&apos;s %1 rooms becomes a level, which counts its cells from its own corner. The map stays in the cart too.</source>
        <translation>Cada una de las %1 salas del mapa pasa a ser un nivel, que cuenta sus celdas desde su propia esquina. El mapa sigue también en el cartucho.</translation>
    </message>
    <message>
        <source>Make a World of the Map</source>
        <translation>Convertir el mapa en un mundo</translation>
    </message>
</context>
<context>
    <name>world::WorldView</name>
    <message>
        <source>World view</source>
        <translation>Vista del mundo</translation>
    </message>
    <message>
        <source>Move Level</source>
        <translation>Mover nivel</translation>
    </message>
    <message>
        <source>Double-click to add the first level.</source>
        <translation>Haz doble clic para añadir el primer nivel.</translation>
    </message>
    <message>
        <source>The world appears here once its file can be read.</source>
        <translation>El mundo aparecerá aquí cuando se pueda leer su archivo.</translation>
    </message>
    <message>
        <source>Double-click to add a level here</source>
        <translation>Haz doble clic para añadir un nivel aquí</translation>
    </message>
    <message>
        <source>Left: %1</source>
        <translation>Izquierda: %1</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Derecha: %1</translation>
    </message>
    <message>
        <source>Above: %1</source>
        <translation>Arriba: %1</translation>
    </message>
    <message>
        <source>Below: %1</source>
        <translation>Abajo: %1</translation>
    </message>
    <message>
        <source>Drag to move it. A double click opens it</source>
        <translation>Arrastra para moverlo. Un doble clic lo abre</translation>
    </message>
</context>
</TS>
