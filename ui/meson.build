subdir('editor')
subdir('play')
subdir('share')
subdir('window')
