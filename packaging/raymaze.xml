<?xml version="1.0" encoding="UTF-8"?>

<!-- The settings page for xscreensaver. A control at rest adds no argument, which
     leaves that choice to the settings file. Counts are menus because a slider
     cannot rest at "auto". The host quotes each % itself. -->
<screensaver name="raymaze" _label="Raymaze">

  <command arg="--root"/>

  <hgroup>
    <vgroup>
      <select id="mode">
        <option id="mode-default" _label="Default show"/>
        <option id="mode-3d" _label="3D walk" arg-set="--mode 3d"/>
        <option id="mode-2d" _label="2D map" arg-set="--mode 2d"/>
      </select>

      <select id="maze">
        <option id="maze-default" _label="Default maze size"/>
        <option id="maze-6" _label="6 by 6 cells" arg-set="--maze 6x6"/>
        <option id="maze-12" _label="12 by 12 cells" arg-set="--maze 12x12"/>
        <option id="maze-24" _label="24 by 24 cells" arg-set="--maze 24x24"/>
        <option id="maze-48" _label="48 by 27 cells" arg-set="--maze 48x27"/>
      </select>

      <select id="turns">
        <option id="turns-default" _label="Default turns"/>
        <option id="turns-arc" _label="Glide round corners" arg-set="--turns arc"/>
        <option id="turns-pivot" _label="Stop and turn" arg-set="--turns pivot"/>
      </select>

      <select id="color">
        <option id="color-default" _label="Default 2D colour"/>
        <option id="color-rainbow" _label="Rainbow path" arg-set="--color rainbow"/>
        <option id="color-orange" _label="Orange path" arg-set="--color orange"/>
        <option id="color-green" _label="Green path" arg-set="--color limegreen"/>
        <option id="color-blue" _label="Blue path" arg-set="--color dodgerblue"/>
        <option id="color-white" _label="White path" arg-set="--color white"/>
      </select>
    </vgroup>

    <vgroup>
      <select id="rats">
        <option id="rats-default" _label="Default rats"/>
        <option id="rats-0" _label="No rats" arg-set="--rats 0"/>
        <option id="rats-1" _label="1 rat" arg-set="--rats 1"/>
        <option id="rats-4" _label="4 rats" arg-set="--rats 4"/>
        <option id="rats-12" _label="12 rats" arg-set="--rats 12"/>
      </select>

      <select id="polyhedra">
        <option id="polyhedra-default" _label="Default polyhedra"/>
        <option id="polyhedra-0" _label="No polyhedra: never roll" arg-set="--polyhedra 0"/>
        <option id="polyhedra-2" _label="2 polyhedra" arg-set="--polyhedra 2"/>
        <option id="polyhedra-12" _label="12 polyhedra" arg-set="--polyhedra 12"/>
      </select>

      <select id="logos">
        <option id="logos-default" _label="Default logos"/>
        <option id="logos-0" _label="No logos" arg-set="--logos 0"/>
        <option id="logos-1" _label="1 logo" arg-set="--logos 1"/>
        <option id="logos-10" _label="10 logos" arg-set="--logos 10"/>
      </select>

      <select id="panels">
        <option id="panels-default" _label="Default wall pictures"/>
        <option id="panels-0" _label="No wall pictures" arg-set="--panels 0"/>
        <option id="panels-24" _label="24 wall pictures" arg-set="--panels 24"/>
        <option id="panels-60" _label="60 wall pictures" arg-set="--panels 60"/>
      </select>
    </vgroup>

    <vgroup>
      <select id="fps">
        <option id="fps-default" _label="Default frame rate"/>
        <option id="fps-15" _label="15 frames a second" arg-set="--fps 15"/>
        <option id="fps-30" _label="30 frames a second" arg-set="--fps 30"/>
        <option id="fps-60" _label="60 frames a second" arg-set="--fps 60"/>
        <option id="fps-120" _label="120 frames a second" arg-set="--fps 120"/>
      </select>

      <select id="scale">
        <option id="scale-default" _label="Default resolution"/>
        <option id="scale-auto" _label="Follow the load" arg-set="--scale auto"/>
        <option id="scale-1" _label="Full resolution" arg-set="--scale 1"/>
        <option id="scale-2" _label="Half resolution" arg-set="--scale 2"/>
        <option id="scale-4" _label="Quarter resolution" arg-set="--scale 4"/>
      </select>

      <boolean id="map" _label="Overhead map" arg-set="--map"/>
      <boolean id="light" _label="Darken with distance" arg-set="--light"/>
      <boolean id="filter" _label="Blocky textures" arg-set="--filter nearest"/>
      <boolean id="showfps" _label="Show frame rate" arg-set="--show-fps"/>
    </vgroup>
  </hgroup>

  <number id="speed" type="slider" arg="--speed %"
          _label="Speed" _low-label="Slow" _high-label="Fast"
          low="0.1" high="4.0" default="1.0"/>

  <file id="wall" _label="Wall image" arg="--wall %"/>
  <file id="floor" _label="Floor image" arg="--floor %"/>
  <file id="ceiling" _label="Ceiling image" arg="--ceiling %"/>
  <file id="theme" _label="Theme folder" arg="--theme %"/>
  <file id="pictures" _label="Photo or folder" arg="--pictures %"/>

  <_description>
A walk through a brick maze, with your photos on the walls if you like.

Type the path of a folder. An image may be brick, wood, tiles or fractal1 to 4.

What is left at its default here comes from ~/.config/raymaze/config.toml.
  </_description>
</screensaver>
