// The globals that a plate may share with the player. docs/shipping.md says what each means.

interface PlateModule {
    canvas?: HTMLCanvasElement;
    pico8ToggleSound?(): void;
    pico8TogglePaused?(): void;
}

declare var Module: PlateModule|undefined;
declare var pico8_buttons: number[]|undefined;
declare var pico8_mouse: number[]|undefined;
declare var pico8_gpio: (number|undefined)[]|undefined;
declare var pico8_state: Record<string, number>|undefined;
declare var pico8_audio_context: AudioContext|undefined;
declare var codo_command: number|undefined;
declare var codo_command_p: number|undefined;
declare var on_module_load: (() => void)|undefined;
declare var cartwright_seed: number|undefined;
