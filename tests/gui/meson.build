subdir('board')
subdir('editor')
subdir('play')
subdir('window')
